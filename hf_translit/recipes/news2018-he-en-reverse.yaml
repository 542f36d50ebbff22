# A member of news2018-he-en-best that writes from right to left.
extends: member
data: news2018-he-en
right_to_left: true
epochs: 16
batch_size: 64
