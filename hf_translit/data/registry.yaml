# Each corpus, pinned to a commit on GitHub. A file is `name: [path in the repository, SHA-256]`,
# followed by `repository/commit` where that differs from the corpus's.
dict:
  title: DICT
  credit: He and Cohen (2020)
  licence: MIT
  repository: Lawhy/Multi-task-NMTransliteration
  commit: d8e6a957f3d6e870172f6aa92e9871769d863244
  files:
    train.tsv: [mnmt/datasets/dict_data/train.tsv, 4a5133449d55e1e797ff3adcd4fa07f442dffecd1b75e37d4a252ae5fb58431a]
    valid.tsv: [mnmt/datasets/dict_data/valid.tsv, 740f6ef0ad889b292090c85aa84fa8f36644e22d522c83dc157161fd0df57f3c]
    test.tsv: [mnmt/datasets/dict_data/test.tsv, 5c8ce2acbd15298705bec60da112ff89ac6ede5506616557e4efa0c0408f50a6]
wikidata:
  title: Wikidata name words
  credit: Merhav and Ash (2018), from Wikidata
  licence: CC0
  repository: steveash/NETransliteration-COLING2018
  commit: 5d5f59e561ecea45a6d3602121e1049baa7a76c3
  files:
    wd_chinese_64: [data/wd_chinese_64, b19e3fc45ce52d33ecbf4b1ec9d02b789e1a4727efddd2d86f5635f4c9456ede]
    wd_chinese_16: [data/wd_chinese_16, f999672d7e4f4a66c3aee7b4949d61a8ac038e01557533a1db1ce36fe3832e0f]
    wd_chinese_20: [data/wd_chinese_20, c81441dd92d53e95ce408bdf9cc8ce7598200a554d78de7903eaaa038cb27d20]
    wd_arabic_64: [data/wd_arabic_64, 28b29365f362c4a210aeddcb8bd7cecadf6bf6306eeb923c1f64cb26d2e54d61]
    wd_arabic_16: [data/wd_arabic_16, a6882d99c4caa116517254a5806d39953c598d3d324d73b9eac1aaf9638d61d6]
    wd_arabic_20: [data/wd_arabic_20, e4f569b35b034fe2eca5368d76afa750e83c9a8038ab9c6efd9290aa39f6fc8f]
    wd_hebrew_64: [data/wd_hebrew_64, 9ae945d819414b49a056c967cc108fc3643d31daec7d2ae6b589af80fa832174]
    wd_hebrew_16: [data/wd_hebrew_16, 4511043a81583522101e5ab4f92162c41d17265ccb46ba598605d5a6c55ff1a3]
    wd_hebrew_20: [data/wd_hebrew_20, 5eb40b57efda91749cd8fe0efacb6ac5981c16998a044d0c7c65c0047e9fa8c9]
    wd_katakana_64: [data/wd_katakana_64, 08c4022652d10ab1dacd2538f041027bebe42872d4f47ada67100e0638641bcb]
    wd_katakana_16: [data/wd_katakana_16, 87ba49a2b1465cde8f3c28d67b7730d4c627bd943f13200d46d698dd571db461]
    wd_katakana_20: [data/wd_katakana_20, 6af9726f88ca1324976ed3d204373faad3de30d8a9b18b0723543fbc2ac5e8ff]
    wd_korean_64: [data/wd_korean_64, 1b108a39b399de4e63c46f37ae5057f53f674b8004d8758292588264864f52c3]
    wd_korean_16: [data/wd_korean_16, 87ce88c31184be2a06a45d4e68e7d567017e897e743fbd6f67984a69c5bb162e]
    wd_korean_20: [data/wd_korean_20, 3adfc1fad68eba45c96693cf113d91307d55d2a4a49713c28d24d3aedd720037]
    wd_russian_64: [data/wd_russian_64, bffa05e0fa904af1b10de07644fc87b0eae19308ae31cd6e34cd2732b5b2ac8f]
    wd_russian_16: [data/wd_russian_16, 3003b66e4a5c49b2bdf9cf9a8c4f26941066215db60966be31a23669a9d04a3b]
    wd_russian_20: [data/wd_russian_20, 0b3f16caf82a6e27e516206c226bd0ae615ae86e4785e750ae4047e38ef8595c]
    wd_hebrew: [data/wd_hebrew, a11b7a0e69cbfe476a8e1f7785af0e58b24d5926b5d668f4326f73aeb129d7e5]
    wd_korean: [data/wd_korean, 7eaf0139fa258e429055c6fff0b7e9037927d38c5e0891dcf07162de9a267ae1]
cedpane:
  title: CedPane
  credit: Silas S. Brown
  licence: public domain
  repository: ssb22/CedPane
  commit: d674378f22e384452d0ce9478c8fe0ab69ae28cb
  files:
    cedpane.txt: [cedpane.txt, 50d341648efbeac428355dec103208a1e227ee6cd5653f153f01cb55f6288fe9]
wikidict:
  title: Wikipedia titles
  credit: the Open Dictionary project, from Wikidata
  licence: CC0
  repository: open-dict-data/wikidict-zh
  commit: 3486e42bf3c573f0ff658009764138fcca3f4f83
  files:
    da-zh_wiki.txt: [data/da-zh_wiki.txt, 16082cd112ba6c3933371de4f0c774f016a7d48a66de76c5dccc27a5ff621251]
    mg-zh_wiki.txt: [data/mg-zh_wiki.txt, 02bf9d34376932b709139b3265c33d2cb12dc280c9be4b8d9d32d20b165be349]
    eo-zh_wiki.txt: [data/eo-zh_wiki.txt, 0479130f4b5902b57184d69f098ac0a3a83a8039422a933c614c4513b3e71f77]
    et-zh_wiki.txt: [data/et-zh_wiki.txt, d160ab3b6e9ed00103494c79b62c58318d26fb69357e3748730a88a20a3adf29]
    hr-zh_wiki.txt: [data/hr-zh_wiki.txt, dda2a6497d56908e847f2d07c85da4ebf094e349cc7206ce779c1f3bc8ba38cd]
    sl-zh_wiki.txt: [data/sl-zh_wiki.txt, 305cb1dc8883a0114ade8ad35debe35339b850696476e2a3260ca4b920cb5eb6]
    th-nl_wiki.txt: [data/th-nl_wiki.txt, c14a9ee2fb0649843b08a7cb1948326c678110541d9c26930a539b09bcd28afc, open-dict-data/wikidict-nl/99bbddc7bbd718f68d2b21103b4942df44d8c194]
    th-no_wiki.txt: [data/th-no_wiki.txt, df2a0210a2d00d2c26909fa55288c7f95ae3bcb5bf0534475f8dd028a6fa89ba, open-dict-data/wikidict-no/d20489cc40280f719e554435d2e3baadc8ea534b]
census:
  title: US Census 1990 names
  credit: the US Census Bureau
  licence: public domain
  repository: treyhunner/names
  commit: c485a4350e84d77836ccd36c628296beb1aec05f
  files:
    dist.all.last: [names/dist.all.last, b0e2b3743ccbad641ca48b344c24cdebcd1d9a1f76dc6dbf05986f2919f0b4e1]
    dist.female.first: [names/dist.female.first, bd2f310fc4e5d5e5ea122c9d4342c9821145823118eb20db1647f305ec77b358]
    dist.male.first: [names/dist.male.first, 0a5078ef6effe3b483d15b0f7f95047662126c9bfb624ecd5e5b978fc0f2470b]
worldcup:
  title: World Cup players
  credit: Joshua C. Fjelstul, The Fjelstul World Cup Database
  licence: CC-BY-SA-4.0
  repository: jfjelstul/worldcup
  commit: 35a8667f518b07469182ae16d35574dd0e7a00fb
  files:
    players.csv: [data-csv/players.csv, 97d61d04b522c9b6471753e92eb3100978d8159ca8c7a7bfd1b2f1921e92e884]
news-he-cohen:
  title: NEWS 2018 English to Chinese, He and Cohen's split
  credit: the NEWS 2018 shared task (Chen et al. 2018); He and Cohen (2020)
  licence: NEWS shared-task terms, for benchmarks only
  repository: Lawhy/Multi-task-NMTransliteration
  commit: d8e6a957f3d6e870172f6aa92e9871769d863244
  files:
    train.tsv: [mnmt/datasets/news_data/train.tsv, d85db385422281d2184e9ec1416d915c9cf24c70862374304c42ec3a6c800fbf]
    valid.tsv: [mnmt/datasets/news_data/valid.tsv, 7a203e9086de11a475e80f1774491fe03e903c4de5b9cbaa2841d5c060581394]
    test.json: [mnmt/datasets/news_data/test.json, 17c3d9f735528ef74d88163ba1d647ac175cd68e78080a16ecc5ad8caf879cdb]
news2018:
  title: NEWS 2018
  credit: the NEWS 2018 shared task (Chen et al. 2018)
  licence: NEWS shared-task terms, for benchmarks only
  repository: SaeedNajafi/transliterator
  commit: 523a087b777a5d6eec041165dabb43848f6222e6
  files:
    NEWS2018_T-EnCh_trn.v1.txt: [data/news2018/news2018/data/EnCh/NEWS2018_T-EnCh_trn.v1.txt, f961041c671d7aebfd08717c87b007a6df57be0d65b6b6ad5c1f82d99bc49ea1]
    NEWS2018_T-EnCh_dev.xml: [data/news2018/news2018/data/EnCh/NEWS2018_T-EnCh_dev.xml, 56f142751949273d492d78cfb8476a87d37a08084eccf72fbc96457db749f9ed]
    NEWS2018_B-ChEn_trn.v1.txt: [data/news2018/news2018/data/ChEn/NEWS2018_B-ChEn_trn.v1.txt, f6b80812bacb8cbc4d81ede8e0e3cb05f8ff4c9075c21bc3058b6755dd8ad91c]
    NEWS2018_B-ChEn_dev.xml: [data/news2018/news2018/data/ChEn/NEWS2018_B-ChEn_dev.xml, 854595313186dbb7e5305a441769ae4fab574b2aa1227383069aee07391d961f]
    NEWS2018_T-EnHe_trn.v1.txt: [data/news2018/news2018/data/EnHe/NEWS2018_T-EnHe_trn.v1.txt, 04a404a2ffc3a65d4ce1488884a34bf5c3e892da8f8b8874108f1533836a26c7]
    NEWS2018_T-EnHe_dev.xml: [data/news2018/news2018/data/EnHe/NEWS2018_T-EnHe_dev.xml, b7e3c540226409a3ea2faeafdab23b6f623d9796984a57a98214c86d8baa9ccc]
    NEWS2018_B-HeEn_trn.v1.txt: [data/news2018/news2018/data/HeEn/NEWS2018_B-HeEn_trn.v1.txt, f41dcf9ef775fd6dfb4f2939aa4b1c105070f304dae9a10cfa05f092f4e8a996]
    NEWS2018_B-HeEn_dev.xml: [data/news2018/news2018/data/HeEn/NEWS2018_B-HeEn_dev.xml, 37c91b12c69761f4a353ebe7e8c0976164fb03a1c334bcfb8b0f08f66ba62596]
    NEWS2018_T-EnTh_trn.v1.txt: [data/news2018/news2018/data/EnTh/NEWS2018_T-EnTh_trn.v1.txt, 690931f638c6e097c92787845c0d391312d067cee68af2d93f362f031580f3db]
    NEWS2018_T-EnTh_dev.xml: [data/news2018/news2018/data/EnTh/NEWS2018_T-EnTh_dev.xml, 9cdc18b86c7fec622c6b99700963b2adb3f7fd99ff1a9075a1eb1f291323f13d]
    NEWS2018_B-ThEn_trn.v1.txt: [data/news2018/news2018/data/ThEn/NEWS2018_B-ThEn_trn.v1.txt, ab61ce5497b728314b0e61bffbf41791e42a7aaaef92c203758f2c89b3fdaa19]
    NEWS2018_B-ThEn_dev.xml: [data/news2018/news2018/data/ThEn/NEWS2018_B-ThEn_dev.xml, a1d07f5ea077675eaef57f92a897d1a2084bc33213d2e6c0e2d6637b595d10c3]
ar2en:
  title: Arabic to English names
  credit: Rosca and Breuel (2016)
  licence: Apache-2.0
  repository: googlei18n/transliteration
  commit: b2265a6494f4db49458fd79d586287f1fbbcf2f4
  files:
    ar2en-train.txt: [ar2en-train.txt, 06062d35810ca5c106efc2fe8f64319910d99c05a53794b606ec20885bbab7bd]
    ar2en-eval.txt: [ar2en-eval.txt, c17a8c1262b895d5016a96ab956b505512e9fa22ea245fbd356027c0f7105f25]
    ar2en-test.txt: [ar2en-test.txt, 2eb234e4d0848ca426649c792e176138cc1e8606902f627a91f4b2f1014d0dfa]
en2ja:
  title: English to katakana
  credit: Edward Benson, from JMdict
  licence: none stated, for benchmarks only
  repository: eob/english-japanese-transliteration
  commit: 736e7f253804028940a076577d9b6333d108e358
  files:
    japan_english_utf8.txt: [data/japan_english_utf8.txt, 3d01accce28d743dd528c6f45da0e8a50f97f3565d19d70e52e845d85943ad36]
cmudict:
  title: CMUdict
  credit: Carnegie Mellon University
  licence: BSD-2-Clause
  repository: HaisongDing/CNTK
  commit: 9c758ea693642d016a5deec64304d60fa9839f5c
  files:
    cmudict-0.7b.train-dev-20-21: [Examples/SequenceToSequence/CMUDict/Data/cmudict-0.7b.train-dev-20-21, 87bdf008b66f6aacbff4bab82d8212ef1caba4292f787ccce0d75cf5adac5778]
    cmudict-0.7b.train-dev-1-21: [Examples/SequenceToSequence/CMUDict/Data/cmudict-0.7b.train-dev-1-21, a391daa6bd94b786047e678fb2d3000a2a4e24b3e726dae0feddf8cc9f09ed28]
    cmudict-0.7b.test: [Examples/SequenceToSequence/CMUDict/Data/cmudict-0.7b.test, f216624c0432a201179d22a6ef9fb7ebd25ff65342ac2a0214a0752c6b6d3550]
    cmudict.dict: [cmudict.dict, 81917843c7f44ce2b094ac63873c2c7a4cf802040792c455ba3ca406891c3d22, cmusphinx/cmudict/0f8072f814306c5ee4fbf992ed853601b12c01f9]
thai-dictionary:
  title: Thai-English transliteration dictionary
  credit: Wannaphong Phatthiyaphaibun
  licence: CC-BY-4.0
  repository: wannaphong/thai-english-transliteration-dictionary
  commit: 7ab92a5c346f025b31924931580b988d779cb37f
  files:
    dict.tsv: [dict.tsv, a10ab56493ba3e61f1a5992d167808972e36e6dd0166dd733166f121ea1fd015]
