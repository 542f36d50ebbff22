# A member of ar2en-best.
extends: member
data: ar2en
epochs: 14
batch_size: 64
