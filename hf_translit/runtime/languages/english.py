"""English, which also stands for any name that is written in Latin letters."""

import re

from .base import (
    Language,
    Place,
    Reading,
    Script,
    Writing,
    phrases,
    place_forms,
    with_look_alikes,
    words,
)

LATIN = Script(
    "Latin",
    (range(0x41, 0x2B0), range(0x1E00, 0x1F00), range(0xFB00, 0xFB07), range(0xFF21, 0xFF5B)),
)

_PARTICLES = words("van de da di von du del la le")
_INNER_PARTICLES = words("der den des della delle degli dos das do ter ten zu")
_ARTICLES = words("al el")
# What has no capital before another word. Le is left out, since Le Pen and Le Guin have one.
_SMALL_WORDS = (_PARTICLES | _INNER_PARTICLES | _ARTICLES | words("y bin ibn")) - words(
    "le des delle degli"
)
# Mac is a prefix before these, and part of the word in Macron or Machado.
_AFTER_MAC = "arthur|donald|dougal|gregor|laine|laren|leod|lean|pherson|farlane|neil|allister|queen"
_CAPITALS = re.compile(f"^.|(?<=-).|(?<=^[odl]').|(?<=^mc).|(?<=^mac)(?={_AFTER_MAC}).")
# Letters whose Unicode names do not give their sound.
_STAND_INS = {
    "þ": "th", "ð": "d", "đ": "dj", "ŋ": "ng", "ə": "e", "ǝ": "e", "ʒ": "zh", "ʃ": "sh", "ĸ": "k",
    "ƿ": "w", "ȝ": "y", "ɣ": "g", "ɑ": "a", "ɩ": "i", "ʊ": "u", "ƕ": "hv", "ƣ": "gh",
}  # fmt: skip

_TITLES = phrases("""
    mr mrs ms mx dr prof ph.d esq phd mme mlle sgt lt capt revd assoc asst atty amb brig pvt supt
    msgr mgr ceo cfo cto unknown tbd tba fnu lnu et_al prime_minister foreign_minister
    defence_minister defense_minister finance_minister interior_minister first_minister
    chief_minister vice_president vice_chancellor secretary_of_state secretary_general
    attorney_general chief_justice chief_executive crown_prince crown_princess grand_duke first_lady
    his_excellency her_excellency his_majesty her_majesty his_royal_highness her_royal_highness
    his_holiness the_honourable the_honorable right_honourable the_rt the_rev major_general
""")
_GIVEN_TITLES = phrases("""
    sir dame king queen prince princess emperor empress tsar czar pope sister brother sultan
    crown_prince crown_princess
""")
_LEADING_TITLES = words("""
    miss sir dame lord lady professor doctor rev reverend fr sr sra srta hon rt col gen maj cpl adm
    cmdr sen rep gov pres president senator governor judge captain colonel general admiral father
    sister brother pope rabbi madam madame mister monsieur herr frau señor señora jr jnr king queen
    princess emperor empress tsar czar duchess countess baroness viscount hrh chancellor minister
    premier secretary ambassador mayor congressman congresswoman representative councillor
    commissioner chairman chairwoman director speaker deputy former acting archbishop cardinal
    pastor ayatollah lieutenant sergeant corporal commander brigadier officer detective inspector
    constable
""")
_DEGREES = words("""
    md dds obe mbe cbe kbe qc kc mp mep mba cpa rn bsc msc llb llm mph facs facp frcs frcp frs dvm
    dmd dphil edd psyd pharmd mbbs msw lcsw msn bsn aprn dnp cfa mfa mpa meng beng jd
""")
_RULERS = words("""
    abdullah adrian afonso ahmed albert alexander alexios alexis alfonso amadeus amenhotep andrew
    antiochus artaxerxes augustus baldwin basil benedict boniface boris carl carlos carol casimir
    catherine celestine charles christian cleopatra clement clovis conrad constantine cyrus darius
    david edward elizabeth emmanuel eric erik faisal felipe ferdinand francis franz frederick
    frederik friedrich george gregory gustaf gustav haakon harald harold harry hassan henri henry
    innocent isabella ivan james joao joão john joseph juan julius justinian karl leo leopold louis
    ludwig magnus manuel martin mary maximilian mehmed michael mohammed muhammad murad
    napoleon nicholas olaf olav oscar otto paul pedro peter philip philippe pius ptolemy rama
    ramesses ramses richard robert rudolf selim sigismund sixtus stephen suleiman thutmose umberto
    urban victor vladimir wenceslaus wilhelm willem william xerxes
""")
# A plain number, since an enumeration's & is slow and every spelling meets it.
_AFTER_PIECE = int(Place.AFTER_PIECE)


def _finish(spelling: str, word: str, place: int) -> str:
    first, space, rest = spelling.partition(" ")
    if space:  # One Chinese word can be a surname with its particle.
        return f"{_finish(first, word, Place.BEFORE_WORD)} {_finish(rest, word, Place.ALONE)}"
    if place & _AFTER_PIECE or (spelling in _SMALL_WORDS and place & Place.BEFORE_WORD):
        return spelling
    article, hyphen, rest = spelling.partition("-")
    if hyphen and article in _ARTICLES:
        return f"{article}-{_finish(rest, word, Place.ALONE)}"
    return _CAPITALS.sub(lambda match: match[0].upper(), spelling)


ENGLISH = Language(
    "en",
    "English",
    LATIN,
    Reading(
        mend=with_look_alikes(
            "A-Za-zÀ-ž",
            "АВЕКМНОРСТУХІЈЅаекорсухіјѕёΑΒΕΖΗΙΚΜΝΟΡΤΥΧο",
            "ABEKMHOPCTYXIJSaekopcyxijsëABEZHIKMNOPTYXo",
        ),
        stand_ins=_STAND_INS,
        vowels="aeiouy",
        vowelless=words("ng mc"),
        conjunctions=words("and"),
        name_like_places=words("bay"),
        other_places={
            "River {}": "river",
            "{} Lake": "lake",
            "Mt {}": "mount",
            "Mt. {}": "mount",
            "{} Mountain": "mount",
            "Isle of {}": "island",
            "Gulf of {}": "bay",
            "Bay of {}": "bay",
            "Sea of {}": "sea",
            "County {}": "county",
        },
        placeholders=phrases(
            "unknown tbd tba tbc n_a none anonymous anon unnamed undisclosed unspecified vacant "
            "redacted withheld missing various not_applicable not_available not_known not_given "
            "no_name name_unknown to_be_determined to_be_announced to_be_confirmed"
        ),
        titles=_TITLES,
        leading_titles=_LEADING_TITLES,
        trailing_titles=_DEGREES,
        royal_titles=words("prince duke count baron sultan"),
        given_titles=_GIVEN_TITLES,
        junior=words("jr jnr junior"),
        senior=words("sr snr"),
        saint={"st": "saint", "ste": "sainte", "saint": "saint", "sainte": "sainte"},
        prefixes=words("o' d' l' mc"),
        rulers=_RULERS,
        particles=_PARTICLES,
        inner_particles=_INNER_PARTICLES,
        articles=_ARTICLES,
        servants=words("abdul abdel abdal abdol abdur"),
    ),
    Writing(
        _finish,
        has_capitals=True,
        takes_romanised=True,
        # A spelling by sound keeps too little of a word's origin.
        judges_lone_words=False,
        junior=" Jr.",
        senior=" Sr.",
        regnal=" {roman}",
        places=place_forms(
            "~_River Lake_~ Mount_~ ~_Mountains ~_Island ~_Islands ~_Bay ~_Sea Cape_~ ~_Desert "
            "~_Valley ~_County"
        ),
    ),
    word=r"[^\W\d_]+(?:'[^\W\d_]+)?",
    code_pages=("cp1252",),
)
