# The bundled model from English to IPA.
extends: direction
data: en-ipa
dropout: 0.15
rehearsal: 3
epochs: 8
examples: [Alan Turing, Mary Shelley, John F. Kennedy, Jean-Paul Sartre, José Muñoz, Zimet]
