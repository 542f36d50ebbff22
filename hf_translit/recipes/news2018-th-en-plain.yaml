# A member of news2018-th-en-best.
extends: member
data: news2018-th-en
epochs: 14
batch_size: 96
