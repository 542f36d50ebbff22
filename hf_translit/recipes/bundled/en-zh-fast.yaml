# The bundled fast model: a convolutional CTC network, fine-tuned gently on the mined pairs. It began
# as release 0.3.0's model of this name. A higher rate, or a random start, loses more rare words.
data: en-zh
license: apache-2.0
init: en-zh-fast
teacher: recipe:en-zh-teacher
unlabelled: [census]
recombined: 450000
synthetic_weight: 2.5
dropout: 0
learning_rate: 0.0005
weight_decay: 0.04
label_smoothing: 0
rehearsal: 8
batch_size: 256
epochs: 3
keep: last
patience: 100
examples: [Alan Turing, Mary Shelley, John F. Kennedy, Virgil van Dijk, José Muñoz, Zimet]
