# A member of news2018-zh-en-best.
extends: member
data: news2018-zh-en
epochs: 12
batch_size: 96
