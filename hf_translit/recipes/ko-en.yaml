# The bundled model from Korean to English. Back-translated names teach it which spellings are
# real.
extends: direction
data: ko-en
back_teacher: recipe:en-ko
unlabelled_targets: [census, wikidata-shared]
synthetic_weight: 0.25
dropout: 0.1
rehearsal: 3
epochs: 11
examples: [앨런 튜링, 메리 셸리, 존 F. 케네디, 장폴 사르트르, 지멧]
