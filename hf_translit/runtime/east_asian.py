"""Recognise romanised Chinese, Japanese and Korean full names by their surnames and syllables."""

import re
from collections.abc import Sequence

from .conventions import words


def _any(text: str) -> str:
    return f"(?:{'|'.join(text.split())})"


_PINYIN_SURNAMES = words("""
    ai an ao bai bao bi bian bo bu cai cao cen chai chang che chen cheng chi chu cong cui dai deng
    di diao ding dong dou du duan fan fang fei feng fu gan gao ge geng gong gou gu guan gui guo han
    hao he hong hou hu hua huang huo ji jia jian jiang jiao jin jing ju kang ke kong kuang lai lan
    lang lei leng li lian liang liao lin ling liu long lou lu luan luo lv lyu ma mai man mao mei
    meng mi miao min ming mo mou mu na ni nie ning niu ou ouyang pan pang pei peng pi piao pu qi
    qian qiao qin qiu qu quan rao ren rong ruan sang sha shan shang shao shen sheng shi shu shui si
    sima situ song su sui sun tan tang tao teng tian tong tu wan wang wei wen weng wu xi xia xiang
    xiao xie xin xing xiong xu xuan xue xun yan yang yao ye yi yin ying you yu yuan yue yun zang
    zeng zha zhai zhan zhang zhao zhen zheng zhi zhong zhou zhu zhuang zhuge zhuo zong zou zu zuo
""")
# Taiwan, Hong Kong and Singapore
_OTHER_CHINESE_SURNAMES = words("""
    chan chao chau cheung chiang chien chin chiu chong chou chow chua chuang chung fok fong fung
    goh ho hsiao hsieh hsu hui hung ip kao ko koh kuo kwan kwok kwong lam lau law lee leung lim lo
    lui mak ng ong poon siu soong tam teo to tsai tsang tsao tse tseng tsui tung wong woo yam yau
    yeh yen yeo yeung yip yuen ching hsiung lien murong xiahou shangguan gongsun
""")
_KOREAN_SURNAMES = words("""
    ahn an bae baek bak ban bang byun byeon cha chae chang cheon cho choe choi chu chun chung do eom
    gang gil go gu gwak gwon ha ham han heo hong huh hur hwang hyun im in jang jeon jeong ji jin jo
    joo ju jun jung kang ki kim ko kong koo ku kwak kwon lee li lim ma maeng min moon mun myung na
    nam no noh oh ok paek paik pak park pyo ra rhee ri rim ro roh ryang ryoo ryu seo seok seol seong
    shim shin sim sin so sohn son song suh suk sun sung tak um wang wi won woo yang yeo yeom yi yim
    yoo yoon yu yun back baik bong boo choo hwangbo hyeon kil seung tae eum eun goo jon jong kook kye kyung o pyun shon sol sul uhm youn
""")
_SURNAMES = _PINYIN_SURNAMES | _OTHER_CHINESE_SURNAMES | _KOREAN_SURNAMES

_PINYIN = _any("""
    (?:[zcs]h|[dtnlgkhzcsr])(?:a[io]?|an|ang|e|en|eng|ong|ou|u|ui|uo|uan|un) (?:[zcs]h|[zcsr])i
    (?:[zcs]h|[gkh])u(?:a|ai|ang) [bpmfnlhw]ei [bpm](?:a[io]?|ang?|eng?|[ou]) f(?:a|ang?|eng?|u)
    [bpmdtnljqx]i(?:e|ao|an|ng?)? [nljqx](?:iu|iang|ue) [jqx](?:ia|iong|u|uan|un) w(?:a|ang?|en|[ou])
    y(?:a|ao|ang?|e|i|ing?|ong|ou|u|uan|ue|un) ai an ao en er ou
""")
_KOREAN = _any("""
    (?:ch|sh|kw|gw|hw|[bdghjkmnprsty]y?|w)?(?:eo|eu|ae|oo|ou|ee)(?:ng|[klmnp])? ah a
    (?:[bghkmpr]y|kw|gw|hw)(?:[aeou])(?:ng|[kln])? (?:ch|[bdghjkmsy])(?:[aiou]ng|[ou]k|[ou]n|[iou]l)
    ji jin min bin ho hu hi hui han hak won su ju jo ki gi in il mi na ra ri rim sik shik shin shim
    sin si so do du da ha ye yu yo yi chan chi tak nam man bo kyu sam wan wook woong un ui ja hi ran rin seob sub suk
""")
# One syllable in any of the romanisations, for names that mark their syllables.
_SYLLABLE = (
    "(?:ch|sh|zh|hs|ts|tz|sz|ng|kk|jj|[bcdfghjklmnpqrstwxz])?[wy]?"
    "(?:[aeiou]{1,3}|y|ew|ow|oy|ay)(?:ng|rh|ck|ll|[bghklmnprt])?"
)
_is_pinyin = re.compile(f"{_PINYIN}{{1,2}}").fullmatch
_is_korean = re.compile(f"{_KOREAN}{{1,2}}").fullmatch
_is_two_syllables = re.compile(f"{_SYLLABLE}[- ]{_SYLLABLE}").fullmatch
# Western first names that happen to be made of such syllables.
_WESTERN = words("""
    alan ben sean dean joan juan leo lou lee dana diana lina nina tina mina dina lena anna
    hana hannah sara mara maya mia lisa luke mike kate dale duke june jude pete susan lilian lili
    mimi nate gene rene renee shane diane duane wayne julie jon don doug young al ali luna anne joe
    ana mario maria marina marisa rita ida joao jose sarah susana natasha denise aaron eugenio juri
    yaya arouna bakari bruno nuno
""")

_MORA = "(?:(?:[kgnhbpmr]y|sh|ch|j)[auo]|shi|chi|ji|tsu|fu|[kgnbpmr]?[aiueo]|[sz][aueo]|h[aieo]|[td][aeo]|y[auo]|wa)"
_is_hepburn = re.compile(f"(?:{_MORA}(?:n|h|m(?=[bmp])|([kstp])(?=\\1)|t(?=ch))?){{1,8}}").fullmatch
_SURNAME_STARTS = """
    a ai aka aki ama ao ara asa chi e fu fuji fuka fuku funa furu ha hagi hama hana hara hase hashi
    hata haya hi higashi hira hiro hon hori hoshi hoso i ichi ike ima ina ino ishi iso ita iwa ka
    kami kana kane kasa kashi kata kawa ki kiku kino kishi kita ko kobo koma kon kubo kuma kura kuri
    kuro kuwa ma mae maki maru masu matsu mi mina miya mizo mizu mochi mori moto mura na naga naka
    nari nishi no o oga ogi oka oki oku ono oo saka saku sakura same sano sasa sawa se seki shi
    shiba shima shimo shino shio shira su sue suga sugi suzu ta tachi taga taka take taki tama tana
    tani tera to toku tomi toyo tsu tsuchi tsuji tsuka tsuru u uchi ue ume uno ura wa waka wata ya
    yama yana yanagi yasu yoko yone yoshi yu akuta ari ashi azu ebi haga hamano haru hayashi ii izu
    kaga kage kaji kama kan kata kiri kiyo koga kuni kusa machi masa minami mitsu miura mune nabe
    nagai naru natsu nemo nii nomu nose oi oku omo saga sai sata shige shin sumi tachi taji tomo
    tori tsuka utsu yabu yagi yao yaku
"""
_SURNAME_ENDS = """
    bashi bata bayashi bori buchi da do fuji gai gaki gami gata gawa gaya gi guchi hama hara hashi
    hata hira i ishi izumi jima kami kawa ki kita koshi kubo kura kuchi machi matsu mi miya mizu mori
    moto mura nabe naga naka nami nishi no numa o oka saka saki sato sawa se shiba shima shiro shita
    sugi suka ta take tani to tori tsuka uchi ue ura wa wara ya yama yasu yoshi zaka zaki zawa zono
    zuka zuki zumi be daira dera dome gasaki gishi kado kai kaga kane kata koshi kuma ma maki maru
    masa mine mitsu mizo mochi mo na nami ne nobu noue oki omi saku se seki sono tomi tsu ura zato
"""
_is_japanese_surname = re.compile(
    _any(_SURNAME_STARTS)
    + _any(_SURNAME_ENDS)
    + "|"
    + _any("""
        abe an?do[uh]? aoki baba chiba doi en?do[uh]? goto[uh]? hara hattori hayashi higashi hon[dm]a
        hori hoshi igarashi ito[uh]? izumi kagawa kan kaneko kato[uh]? kishi ko?ike kondo[uh]? kubo
        kudo kuno maki miki minami miyake mori muto naito nishi ogura oka ono oe sai?to[uh]? sano sasaki
        sawa seki shoji suga sudo takeshi tani tojo tsuji tsutsumi yagi yanagi yano okabe tanabe
    """)
).fullmatch
_is_japanese_given = re.compile(
    _any("""
        a ai aki asa atsu aya chi dai ei emi eri fumi gen haru haya hide hiro hisa hito ichi jun kane
        katsu kazu kei ken ki kimi kiyo ko kou kuni kyo ma mana mari masa mi michi mitsu miyu momo
        moto mune na naga nana nao natsu nobu nori rei ri ryo ryu sa sachi sada saku sato sei shi
        shige shin shizu sho shu shun so sumi ta tada tai taka take taku tatsu teru tetsu to toku
        tomi tomo toshi toyo tsune tsuyo wata ya yasu yo yoshi yu yuki yumi yuu asu chika hana hi
        hina hika ho ka kana kao kin koh kyu mai mami masu mayu me megu miho mina mino miya mori nami
        naru no ran ren rie rika risa saki sao saya se shio shu su taku tama to tsuka ume yae
        yori yui yuka yuri yuh ryou shou jo ju ko go hatsu iku itsu kiku mutsu sue
    """)
    + _any("""
        aki fumi go haru hei hide hiko hiro hisa hito ho ichi ichiro ji jiro ka katsu kazu ki kichi ko
        ma masa mi michi mitsu mu nari nobu nori o ri ro ru saburo shi shige shiro suke ta tada taka
        taro to tomo toshi tsugu ya yasu yo yoshi yuki zo chi chika e emon fusa goro ichirou kane kiyo
        kuni mei mori moto mune na naga nao ne nosuke omi pei rou sa saku sei sato take tane tarou
        tatsu teru toki tsuna tsune tsuki yori
    """)
    + "|"
    + _any("""
        ai akira aoi aya ayumu eri gaku go hajime hikaru hina hiroshi homare isamu isao jiro jun junya
        kaori kaoru kei ken kozue makoto mamoru mana mao megumi minoru mio mizuki noboru osamu rei
        ren riku ritsu ryo ryu saki sakura shin sho shun susumu taro tsubasa tsutomu yu yui yutaka
        yuzuru ichiro saburo goro shiro
    """)
).fullmatch
# Sounds that other open-syllable languages seldom have, and the reverse.
_sounds_japanese = re.compile(
    "tsu|[kgnhr]y[ou]|sh[iou]|zu|yu|yo|suke|moto|[kg]awa|yama|mura|aki|hiro|uchi|fu|[ck]hi|[nr]ji|ko\\b"
).search
_sounds_foreign = re.compile(
    r"(?:ia|ou|ee|[ae]n|[dgbp]on|nn[aei]|tt[aei]|ss[aeio])\b|\bp|mb"
).search


def _japanese(given: str, surname: str) -> bool:
    signs = bool(_is_japanese_given(given)) + bool(_is_japanese_surname(surname))
    if signs != 1:
        return signs == 2
    name = f"{given} {surname}"
    return bool(_sounds_japanese(name)) or not _sounds_foreign(name)


def _chinese_or_korean(given: str, surname: str) -> bool:
    if surname not in _SURNAMES or given in _WESTERN or given == "ken" or given.endswith(" de"):
        return False
    if _is_two_syllables(given):
        return not _WESTERN.issuperset(re.split("[- ]", given))
    return bool(
        (surname in _PINYIN_SURNAMES and _is_pinyin(given))
        or (surname in _KOREAN_SURNAMES and _is_korean(given))
    )


def is_east_asian(name: Sequence[str]) -> bool:
    """`name` is its words in a-z, hyphens kept. The surname may come first or last."""
    if not 2 <= len(name) <= 3:
        return False
    first, last = name[0], name[-1]
    if (first in _SURNAMES or last in _SURNAMES) and (
        _chinese_or_korean(" ".join(name[1:]), first)
        or _chinese_or_korean(" ".join(name[:-1]), last)
    ):
        return True
    if (
        len(name) > 2
        or not _WESTERN.isdisjoint(name)
        or not (_is_hepburn(last) and _is_hepburn(first))
    ):
        return False
    return _japanese(first, last) or _japanese(last, first)
