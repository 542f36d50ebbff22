# The tables of docs/papers.md. `python scripts/reproduce.py NAME` trains one.
best-zh:
  about: The best systems on Cheng, Ding and Yan's two corpora
  measures: [acc, acc_act]
  systems:
    - {name: "DICT, ensemble", recipe: dict-best, published: "0.732"}
    - {name: "DICT, one distilled dual encoder", recipe: dict-distilled, published: "0.732"}
    - {name: "DICT, one dual encoder with no extra data", recipe: dict, published: "0.732"}
    - {name: "NEWS, ensemble", recipe: news-best, published: "0.740"}
best-rosca:
  about: The best systems on Rosca and Breuel's three corpora
  measures: [wer, cer]
  systems:
    - {name: Arabic to English, recipe: ar2en-best, published: "77.1 / 22.4"}
    - {name: English to katakana, recipe: en2ja-reverse, published: "50.2 / 18.1"}
    - {name: English to phonemes, recipe: cmudict-best, published: "26.2 / 7.01"}
news2018:
  about: The six NEWS 2018 directions, against Najafi et al.
  measures: [acc, mean_f, mrr]
  systems:
    - {name: en-zh, recipe: news2018-en-zh-best, published: "0.709"}
    - {name: zh-en, recipe: news2018-zh-en-best, published: "0.313"}
    - {name: en-he, recipe: news2018-en-he-best, published: "0.605"}
    - {name: he-en, recipe: news2018-he-en-best, published: "0.267"}
    - {name: en-th, recipe: news2018-en-th-reverse, published: "0.418"}
    - {name: th-en, recipe: news2018-th-en-best, published: "0.449"}
small-dict:
  about: Cheng, Ding and Yan's systems on DICT, at a small size
  measures: [acc, acc_act, phonetic_acc]
  systems:
    - {name: Single encoder, recipe: dict-small-single, seeds: [0, 1, 2]}
    - {name: "Dual, random", recipe: dict-small-random, seeds: [0, 1, 2]}
    - {name: "Dual, pre-trained", recipe: dict-small-pretrained, seeds: [0, 1, 2]}
    - {name: "Dual, pre-trained with tones", recipe: dict-small-tones}
    - {name: Multi-task, recipe: dict-small-multitask}
    - {name: Cascade, recipe: dict-small-cascade}
    - {name: "Single, forward translation", recipe: dict-small-forward}
    - {name: "Single, back-translation", recipe: dict-small-back}
small-ar2en:
  about: Rosca and Breuel's systems on Arabic to English, at a small size
  measures: [wer, cer]
  systems:
    - {name: "Two-way GRU, 1 layer", recipe: ar2en-small}
    - {name: 2 layers, recipe: ar2en-small-2-layers}
    - {name: 3 layers, recipe: ar2en-small-3-layers}
    - {name: LSTM, recipe: ar2en-small-lstm}
    - {name: One-way, recipe: ar2en-small-one-way}
    - {name: "One-way, reversed input", recipe: ar2en-small-reversed}
    - {name: SGD, recipe: ar2en-small-sgd}
    - {name: Pronunciation as a second input, recipe: ar2en-small-pronounced}
    - {name: Rescored by a language model, recipe: ar2en-small-rescored}
    - {name: "CTC, 1 layer", recipe: ar2en-small-ctc-1}
    - {name: "CTC, 2 layers", recipe: ar2en-small-ctc-2}
frequency:
  about: Frequency weights, on Wikidata's English to Korean words
  measures: [acc, top5]
  systems:
    - {name: Equal weights, recipe: en-ko-small}
    - {name: Frequency weights, recipe: en-ko-small-frequency}
cheng-dict:
  about: Cheng, Ding and Yan's table for DICT, at full size
  measures: [acc, acc_act, phonetic_acc]
  systems:
    - {name: "Single, 1 × 512", recipe: cheng-dict-single-1, published: "0.714"}
    - {name: "Single, 2 × 512", recipe: cheng-dict-single-2, published: "0.721"}
    - {name: "Single, 3 × 512", recipe: cheng-dict-single-3, published: "0.723"}
    - {name: "Dual, random, 1 × 512", recipe: cheng-dict-random-1, published: "0.715"}
    - {name: "Dual, random, 2 × 512", recipe: cheng-dict-random-2, published: "0.724"}
    - {name: "Dual, random, 3 × 512", recipe: cheng-dict-random-3, published: "0.726"}
    - {name: "Dual, pre-trained, 1 × 512", recipe: cheng-dict-pretrained-1, published: "0.726 / 0.748 / 0.728"}
    - {name: "Dual, pre-trained, 2 × 512", recipe: cheng-dict-pretrained-2, published: "0.729 / 0.752 / 0.738"}
    - {name: "Dual, pre-trained, 3 × 512", recipe: cheng-dict-pretrained-3, published: "0.732 / 0.754 / 0.745"}
    - {name: Multi-task, recipe: cheng-dict-multitask, published: "0.729"}
cheng-news:
  about: Cheng, Ding and Yan's table for NEWS, at full size
  measures: [acc, acc_act, phonetic_acc]
  systems:
    - {name: "Single, 1 × 512", recipe: cheng-news-single-1, published: "0.709"}
    - {name: "Single, 2 × 512", recipe: cheng-news-single-2, published: "0.724"}
    - {name: "Single, 3 × 512", recipe: cheng-news-single-3, published: "0.729"}
    - {name: "Dual, random, 1 × 512", recipe: cheng-news-random-1, published: "0.697"}
    - {name: "Dual, random, 2 × 512", recipe: cheng-news-random-2, published: "0.737"}
    - {name: "Dual, random, 3 × 512", recipe: cheng-news-random-3, published: "0.723"}
    - {name: "Dual, pre-trained, 1 × 512", recipe: cheng-news-pretrained-1, published: "0.716 / 0.733 / 0.736"}
    - {name: "Dual, pre-trained, 2 × 512", recipe: cheng-news-pretrained-2, published: "0.740 / 0.753 / 0.745"}
    - {name: "Dual, pre-trained, 3 × 512", recipe: cheng-news-pretrained-3, published: "0.723 / 0.738 / 0.749"}
    - {name: Multi-task, recipe: cheng-news-multitask, published: "0.739"}
rosca:
  about: Rosca and Breuel's two networks, at full size
  measures: [wer, cer]
  systems:
    - {name: "ar-en, attention", recipe: rosca-ar2en-attention}
    - {name: "ar-en, CTC", recipe: rosca-ar2en-ctc}
    - {name: "en-ja, attention", recipe: rosca-en2ja-attention}
    - {name: "en-ja, CTC", recipe: rosca-en2ja-ctc}
    - {name: "CMUdict, attention", recipe: rosca-cmudict-attention}
    - {name: "CMUdict, CTC", recipe: rosca-cmudict-ctc}
