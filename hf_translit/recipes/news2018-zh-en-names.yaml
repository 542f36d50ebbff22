# The language model of news2018-zh-en-best.
extends: ar2en-names
data: news2018-zh-en
