# The bundled model from English to Russian.
extends: direction
data: en-ru
dropout: 0.1
rehearsal: 3
epochs: 7
examples: [Alan Turing, Mary Shelley, John F. Kennedy, Jean-Paul Sartre, José Muñoz, Zimet]
