# The bundled model from English to Arabic.
extends: direction
data: en-ar
dropout: 0.25
rehearsal: 3
epochs: 11
examples: [Alan Turing, Mary Shelley, John F. Kennedy, Jean-Paul Sartre, José Muñoz, Zimet]
