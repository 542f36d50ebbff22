# A member of en2ja-best: the whole pronouncer, fine-tuned.
extends: member
data: en2ja
init: recipe:pronouncer
learning_rate: 0.003
epochs: 24
batch_size: 64
