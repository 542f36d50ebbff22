# A member of news2018-zh-en-best that writes from right to left.
extends: member
data: news2018-zh-en
right_to_left: true
epochs: 12
batch_size: 96
