# A member of en2ja-best, whose second encoder learned English pronunciation.
extends: member
data: en2ja
num_encoders: 2
pronouncer: recipe:pronouncer
epochs: 24
batch_size: 64
