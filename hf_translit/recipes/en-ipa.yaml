# The bundled model from English to IPA.
extends: direction
data: en-ipa
epochs: 12
examples: [Alan Turing, Mary Shelley, John F. Kennedy, Jean-Paul Sartre, José Muñoz, Zimet]
