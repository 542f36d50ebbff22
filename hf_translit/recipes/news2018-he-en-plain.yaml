# A member of news2018-he-en-best.
extends: member
data: news2018-he-en
epochs: 16
batch_size: 64
