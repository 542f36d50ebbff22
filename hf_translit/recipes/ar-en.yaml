# The bundled model from Arabic to English. Back-translated names teach it which spellings are
# real.
extends: direction
data: ar-en
back_teacher: recipe:en-ar
unlabelled_targets: [census, wikidata-shared]
variants: 3
synthetic_weight: 0.25
dropout: 0.1
rehearsal: 3
epochs: 10
examples: [آلان تورينغ, ماري شيلي, جون كينيدي, نجيب محفوظ, زيميت]
