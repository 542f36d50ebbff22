# The same, written from right to left.
extends: news2018-he-en-synthetic
right_to_left: true
cell: lstm
unlabelled_targets: [census, wikidata-english]
synthetic_weight: 0.2
