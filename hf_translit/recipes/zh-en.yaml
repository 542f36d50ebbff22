# The bundled model from Chinese to English. Back-translated names teach it which spellings are
# real.
extends: direction
data: zh-en
back_teacher: en-zh
unlabelled_targets: [census, wikidata-shared]
synthetic_weight: 0.25
dropout: 0.1
rehearsal: 3
epochs: 9
examples: [艾伦·图灵, 玛丽·雪莱, 約翰‧甘迺迪, 曾国藩, 齐梅特]
