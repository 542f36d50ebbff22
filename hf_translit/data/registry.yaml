# Each corpus, pinned to a commit on GitHub. A file is `name: [path in the repository, SHA-256]`.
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
