# A member of news2018-en-th-best, whose second encoder learned English pronunciation.
extends: member
data: news2018-en-th
num_encoders: 2
pronouncer: recipe:pronouncer
epochs: 14
batch_size: 96
