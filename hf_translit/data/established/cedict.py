"""People, places and organizations in CC-CEDICT, whose senses are English prose."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from ...runtime.languages.chinese import is_han, pinyin, simplified
from ...runtime.languages.english import ENGLISH
from .characters import Headword, headwords
from .evidence import known_people, model_spellings
from .mentions import (
    COMPANY_FAME,
    ORGANIZATION,
    PERSON,
    PLACE,
    SURNAME,
    Bearer,
    Mention,
    Spelling,
    latin_key,
)

MAINLAND, TAIWAN, HONG_KONG = "zh", "zh-TW", "zh-HK"
# Countries whose people have names in characters. A blank one may be any of them.
EAST_ASIA = ("CN", "TW", "JP", "KR", "VN", "MY", "")

_WORD = r"(?:(?:[ade]l-|[dl]')?[^\W\d_a-z\u2e80-\uffff][^\s,;:()\u2e80-\uffff]*)"
_LINK = "(?:de|da|di|do|dos|du|del|der|den|la|le|van|von|bin|ibn|al|el|am|es|of|of the|and|upon|&)"
_NAME = f"{_WORD}(?: (?:{_LINK} ){{0,2}}{_WORD})*"
_SENSE = re.compile(
    rf"(?:\([^)]*\) )?(?:the |Dr\.? |Sir )?({_NAME})(?: or ({_NAME}))?(?: or {_NAME})*(.*)"
)
_QUOTED = re.compile(r"(?:[^\s|]+\|)?([\u3400-\u9fff·]+)(?:\[.*?\])?")
_OTHER_FORM = re.compile(
    r"^(?:(?:\w+ )?variant of|abbr\. for|same as|see (?!also))"
    r"|\b(?:old|former|archaic|obsolete|historical|ancient|alternat\w+|short|poetic) "
    r"(?:\w+ )?(?:name|term|spelling|translit\w+)\b(?! [\u3400-\u9fff])|\((?:old|coll\.|slang)\)"
)
_LIFE = re.compile(r"^ ?\((?:c\. ?)?(\d{1,4})\??(?: BC)? ?-")
_CALLING = re.compile(
    r"(?i)\b(?:politician|president|minister|actor|actress|singer|player|writer|author|poet|"
    r"novelist|director|leader|scientist|philosopher|physicist|painter|composer|businessman|"
    r"entrepreneur|athlete|footballer|star|diplomat|activist|dissident|mathematician)\b"
)
_BUSINESS = re.compile(
    r"(?i)\b(?:company|corporation|brand|bank|airlines?|airways|university|manufacturer|\w*maker|"
    r"group|agency|organi[sz]ation|retailer|chain|club|team|newspaper|firm|conglomerate|inc)\b"
)
_TOWN = "city|town|township|capital|port|village|suburb|municipality|resort"
_REGION = "state|province|prefecture|county|district|region|oblast|territory|banner|emirate"
_FEATURE = (
    "river|lake|mount|mt|mountains?|islands?|isles?|sea|ocean|gulf|bay|straits?|peninsula|desert|"
    "canal|valley|plateau|falls|peak|volcano|archipelago|cape|channel|range|canyon|basin|delta|"
    "country|republic|continent|square|reef|atoll|heights|alps|plains?|coast"
)
_GEOGRAPHY = re.compile(rf"(?i)\b(?:({_TOWN})|({_REGION})|({_FEATURE}))\b")
# As in Middle East and South Asia, which come with no word on what they are.
_QUARTER = re.compile(r"(?:Middle|Near|Far) (?:East|West)|(?:North|South|East|West|Central)\w* \w+")
_NOT_A_NAME = re.compile(
    r"(?i)\b(?:dynasty|emperor|empress|king|queen|prince|duke|lord|language|people|ethnic|war|"
    r"battle|treaty|incident|festival|novel|film|book|series|era|period|reign|constellation)\b"
)
_NOT_A_PERSON = re.compile(r"(?i)\b(?:dynasty|kingdom|book|classic|text|brand|company|god)\b")
# One of China's thousands of counties and districts, which few outside it have heard of.
_LOCAL = re.compile(r"(?i)\b(?:county|district|township|banner)\b")
# As in the usual name for Mrs Thatcher, which is not a spelling of Margaret.
_TITLES = ("夫人", "先生", "爵士")
_RIVER = "河"
_VOTE, _OTHER_VOTE = 0.88, 0.3
_FAME, _LOCAL_FAME = 150_000, 10_000


class Sense(NamedTuple):
    """A sense that starts with a name."""

    word: Headword
    # The name, and perhaps another form of it.
    names: list[str]
    rest: str
    spellings: list[Spelling]
    # How often other entries quote the spelling.
    quotes: int


def _variants(senses: list[str], sense: str) -> list[str]:
    """The regions whose spelling it is. A mark on the first sense holds for the rest."""
    marked = f"{senses[0]} {sense}"
    if re.search(r"\((?:Tw|Taiwan)\b|\bTw\)|Taiwan(?:ese)? (?:variant|equivalent|spell)", marked):
        return [TAIWAN, HONG_KONG] if "HK" in marked else [TAIWAN]
    return [HONG_KONG] if re.search(r"\((?:HK|Cantonese)\)", marked) else [MAINLAND]


@cache
def senses() -> list[Sense]:
    """Every sense that names something. A spelling that other entries quote is the usual one."""
    quoted = Counter(
        text
        for word in headwords()
        for sense in word.senses
        if not sense.startswith("also ")
        for text in _QUOTED.findall(sense)
    )
    found = []
    for word in headwords():
        if len(word.text) < 2 or not is_han(re.sub("[·-]", "", word.text)):
            continue
        is_other = any(_OTHER_FORM.match(sense) for sense in word.senses)
        for place, sense in enumerate(word.senses):
            bare = re.sub(r"^Taiwanese variant of \S+(?: ?\[.*?\])?, ", "", sense)
            if parts := _SENSE.fullmatch(bare):
                vote = _OTHER_VOTE if is_other or _OTHER_FORM.search(bare) else _VOTE
                # Either of two spellings may say that it is also written in the other way.
                vote -= 0.2 * any(each.startswith("also ") for each in word.senses) * (vote > 0.5)
                vote += 0.02 * min(quoted[word.text], 3) - 0.03 * min(place, 3)
                # Taiwan has its own character for silicon.
                codes = [TAIWAN, HONG_KONG] if "矽" in word.text else _variants(word.senses, sense)
                spellings = [Spelling(c, word.text, vote if c == MAINLAND else 0.9) for c in codes]
                names = [name for name in parts.groups()[:2] if name]
                found.append(Sense(word, names, parts[3], spellings, quoted[word.text]))
    return found


@cache
def _surnames() -> set[str]:
    return {w.text for w in headwords() if any(s.startswith("surname ") for s in w.senses)}


def _is_person(sense: Sense) -> bool:
    name = sense.names[0]
    if _NOT_A_NAME.search(name) or re.search(r" (?:of|and|the|&) |\d", name):
        return False
    if _LIFE.match(sense.rest):
        return not (_BUSINESS.search(name) or _GEOGRAPHY.search(name))
    if " " not in name or _GEOGRAPHY.search(f"{name} {sense.rest[:25]}") or _BUSINESS.search(name):
        return False
    if "·" in sense.word.text:
        return sense.word.text.count("·") == name.count(" ") and not _NOT_A_NAME.search(sense.rest)
    # A Chinese person's name is the pinyin of a surname and of a given name, each with a capital.
    sounds = re.sub(r"\d| (?=[a-z])", "", sense.word.pinyin)
    if name.count(" ") == 1 and len(sense.word.text) < 4 and sounds == name.replace("'", ""):
        return not _NOT_A_PERSON.search(sense.rest[:30]) and sense.word.text[0] in _surnames()
    is_described = sense.rest[:1] == "," or sense.rest[:2] == " ("
    return bool(is_described and _CALLING.search(sense.rest[:45])) or _has_full_form(sense)


def _has_full_form(sense: Sense) -> bool:
    """As where Sherlock Holmes, under his surname, is followed by the whole name."""
    return f"·{sense.word.text}" in sense.rest and latin_key(sense.names[0]).count(" ") == 1


def mentions(known: dict[str, str]) -> Iterator[Mention]:
    """Places and organizations. A bare name counts if other corpora have its key, in `known`.

    Of two unmarked spellings, the mainland's is the one that is more like its model's.
    """
    found = list(_mentions(known))
    spellings = Counter(each.latin for each in found)
    guesses = model_spellings(MAINLAND, (name for name, count in spellings.items() if count > 1))
    for each in found:
        code, text, vote = each.spelling
        if code == MAINLAND and each.latin in guesses:
            vote -= 0.05 * (1 - ratio(text, guesses[each.latin][0]) / 100)
        yield each._replace(spelling=Spelling(code, text, vote))


def _mentions(known: dict[str, str]) -> Iterator[Mention]:
    kinds: dict[str, str] = {}
    spelled = {(sense.names[0], sense.word.text) for sense in senses()}
    for sense in senses():
        name, text = sense.names[0], sense.word.text
        opening = f"{name} {sense.rest[:50]}"
        if _is_person(sense) or _NOT_A_NAME.search(f"{name} {sense.rest[:20]}"):
            continue
        if re.match(r" ?\((?:\w+ )?(?:sur)?name\b", sense.rest):
            continue
        is_bare = not re.sub(r"\((?:Tw|HK)[^)]*\)", "", sense.rest).strip()
        geography, business = _GEOGRAPHY.search(opening), _BUSINESS.search(opening)
        if _BUSINESS.search(name) or (business and not geography):
            kind = ORGANIZATION
        elif geography or (is_bare and _QUARTER.fullmatch(name)):
            kind = PLACE
        elif latin_key(name) in known and (is_bare or known[latin_key(name)] == PLACE):
            kind = known[latin_key(name)]
        elif is_bare and kinds.get(text) and name.isupper() and len(name) > 2:
            kind = kinds[text]  # United States/USA
        else:
            continue
        kinds[text] = kind
        names, spellings = sense.names, sense.spellings
        # In "Antarctic ice sheet" the name goes on, and in "Hebei province" it may.
        rest = re.sub(f" {_QUOTED.pattern}", "", sense.rest)
        if follows := re.match(r" (?!in |on |near |etc)([a-z]+)", rest):
            if re.fullmatch(_FEATURE, follows[1]) and not re.match(r" \w+ (?!in|of)\w", rest):
                names = [f"{name} {follows[1].title()}" for name in names]
                # An entry that has the whole of it as a name is the better witness.
                spellings = [each._replace(vote=each.vote - 0.1) for each in spellings]
            elif not re.fullmatch(f"{_TOWN}|{_REGION}|autonomous", follows[1]):
                continue
        if (name, text + _RIVER) in spelled:  # A river is not called by its bare name.
            spellings = [each._replace(vote=each.vote - 0.2) for each in spellings]
        fame = _LOCAL_FAME if _LOCAL.search(opening) else _FAME
        if kind == ORGANIZATION:
            fame = COMPANY_FAME
        for name in names:
            if len(name) > 2:
                yield from (Mention(name, each, kind, fame) for each in spellings)


def _fame(sense: Sense) -> float:
    """The dictionary's living people are those in the news. Its poets have many namesakes."""
    born = _LIFE.match(sense.rest)
    is_modern = not born or (int(born[1]) >= 1860 and "BC" not in sense.rest[:25])
    return (30.0 if is_modern else 6.0) * sense.spellings[0].vote * (1 + sense.quotes) ** 0.3


def _full_form(sense: Sense) -> str:
    if stated := re.search(f"full name {_QUOTED.pattern}", sense.rest):
        return stated[1] if sense.word.text in stated[1] else sense.word.text
    quoted = _QUOTED.findall(sense.rest) if _has_full_form(sense) else []
    return next((text for text in quoted if text.endswith(f"·{sense.word.text}")), sense.word.text)


def _by_region(sense: Sense, text: str, guesses: dict[str, str]) -> Sense:
    """Many of Taiwan's spellings are not marked. They are more like those of Taiwan's model."""
    likeness = {
        code: ratio(text.replace("·", ""), "".join(filter(is_han, simplified(guess))))
        for code, guess in guesses.items()
    }
    code = TAIWAN if likeness[TAIWAN] > likeness[MAINLAND] + 5 else MAINLAND
    return sense._replace(spellings=[Spelling(code, text, sense.spellings[0].vote - 0.12)])


def bearers() -> Iterator[Bearer]:
    """People. Of a foreigner the dictionary often spells only the surname."""
    people = [sense for sense in senses() if _is_person(sense)]
    words = {word for sense in people for name in sense.names for word in name.split()}
    sounds = {word: pinyin(text) for word, [text] in model_spellings(MAINLAND, words).items()}
    full_names = [name for sense in people if "·" in _full_form(sense) for name in sense.names]
    guesses = {code: model_spellings(code, full_names) for code in (MAINLAND, TAIWAN)}
    for sense in people:
        text = _full_form(sense)
        if text.endswith(_TITLES):
            continue
        if "·" in text and sense.spellings[0].code == MAINLAND:
            sense = _by_region(sense, text, {c: g[sense.names[0]][0] for c, g in guesses.items()})
        is_own = "·" not in text and len(re.findall("[A-Z]", sense.word.pinyin)) > 1
        names = sense.names + re.findall(rf"\baka ({_NAME})", sense.rest) * is_own
        for place, name in enumerate(names):
            name = " ".join(w.title() if w.isupper() and len(w) > 3 else w for w in name.split())
            likeness = [ratio(sounds.get(word, ""), pinyin(text)) for word in name.split()]
            kind = _kind(name, text, is_own, likeness)
            for spelling in sense.spellings if kind else ():
                spelling = spelling._replace(text=text, vote=spelling.vote - 0.05 * place)
                yield Bearer(name, spelling, kind, is_own and kind == PERSON, _fame(sense))


def _kind(name: str, text: str, is_own: bool, likeness: list[float]) -> str:
    """Whether `text` spells the whole name or its last word, which `likeness` says it sounds like.

    Blank if it does neither, as with the given name of Galileo Galilei.
    """
    words = name.split()
    if len(words) == 1:
        return PERSON
    if "·" in text:
        parts = sum(word[0].isupper() or "-" in word for word in words)
        # 达·芬奇 has as many parts as Leonardo da Vinci has capitals.
        starts_with_particle = parts < len(words) and len(text.partition("·")[0]) == 1
        pieces = len(re.findall(r"[A-Z]\.|[^·A-Z.]+", text))
        return PERSON if pieces >= parts and not starts_with_particle else ""
    person = known_people().get(latin_key(name))
    # 戴高乐 looks like a whole Chinese name, but is de Gaulle's surname.
    has_particle = len(words) > 2 and words[-2].lower() in ENGLISH.reading.particles
    if has_particle and person and person.country not in EAST_ASIA:
        return SURNAME
    # The pinyin of some foreign surnames has two capitals too.
    if is_own and not (likeness[-1] > 85 and person and person.country not in EAST_ASIA):
        return PERSON
    return SURNAME if likeness[-1] >= 50 and likeness[-1] > max(likeness[:-1]) else ""


def name_words() -> Iterator[Bearer]:
    """The foreign given names and surnames that are listed as such."""
    for sense in senses():
        is_listed = re.match(r" ?\((?:\w+ )?(?:sur)?name\)", sense.rest)
        if is_listed and len(re.findall("[A-Z]", sense.word.pinyin)) == 1:
            yield from (Bearer(name, sense.spellings[0]) for name in sense.names if " " not in name)
