# A member of news-best, pre-trained on pinyin.
extends: member
data: news-he-cohen
num_encoders: 2
hidden_size: 128
phonetic_epochs: 6
epochs: 18
