# The bundled fast model: the same lessons for a convolutional CTC network. Chinese is shorter than
# English, so it needs no epsilons.
extends: en-zh
network: ctc
ctc_encoder: conv
hidden_size: 192
num_layers: 5
epsilons: 0
dropout: 0
batch_size: 2048
phonetic_epochs: 2
epochs: 26
