"""How each language reads and writes a full name. A new language is a row in these tables."""

from dataclasses import dataclass

LANGUAGES = {
    "ar": "Arabic", "en": "English", "he": "Hebrew", "ipa": "IPA", "ja": "Japanese",
    "ko": "Korean", "ru": "Russian", "th": "Thai", "zh": "Chinese",
}  # fmt: skip


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


@dataclass(frozen=True)
class Reading:
    """What a source language's names hold besides plain words. All entries are in lower case."""

    # The code pages that Windows saves this language in, tried after UTF-8 and UTF-16.
    encodings: tuple[str, ...] = ("cp1252", "gb18030")
    # A language with no vowels listed has no initials.
    vowels: str = ""
    # Words with no vowel that are not runs of initials, as TJ is.
    vowelless: frozenset[str] = frozenset()
    titles: frozenset[str] = frozenset()
    # These can also be names, so they are titles only before a name, or only after one.
    leading_titles: frozenset[str] = frozenset()
    trailing_titles: frozenset[str] = frozenset()
    junior: frozenset[str] = frozenset()
    senior: frozenset[str] = frozenset()
    saint: frozenset[str] = frozenset()
    # Read as part of the next word, even across a space.
    prefixes: frozenset[str] = frozenset()
    # X and Xi are also names, so they are numbers only after one of these.
    rulers: frozenset[str] = frozenset()
    # Words that begin a surname. The inner ones can also be first names.
    particles: frozenset[str] = frozenset()
    inner_particles: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Writing:
    """How a target language joins a name. Where a form is empty, that part is kept as typed."""

    separator: str = " "
    # What people type in place of the separator.
    other_separators: str = ""
    hyphen: str = "-"
    comma: str = ", "
    initial: str = "{}."
    after_initial: str = " "
    junior: str = ""
    senior: str = ""
    saint: str = ""
    # One to ten, and the form of a regnal number.
    numerals: str = ""
    regnal: str = ""
    # Particles are written into the next word, except these.
    joins_particles: bool = False
    apart: frozenset[str] = frozenset()
    # Whether East Asian names have characters of their own here, which sound cannot recover.
    has_east_asian_names: bool = False

    def number(self, value: int) -> str:
        tens, ones = divmod(value, 10)
        digits = ["", *self.numerals]
        return self.regnal.format(
            digits[tens] * (tens > 1) + digits[10] * (tens > 0) + digits[ones]
        )


READING = {
    "en": Reading(
        vowels="aeiouy",
        vowelless=words("ng mc"),
        titles=words("mr mrs ms mx dr prof ph.d esq phd mme mlle sgt lt capt revd"),
        leading_titles=words(
            "miss sir dame lord lady professor doctor rev reverend fr sr sra srta hon rt col gen "
            "maj cpl adm cmdr sen rep gov pres president senator governor judge captain colonel "
            "general admiral father sister pope rabbi madam madame mister"
        ),
        trailing_titles=words("md dds obe mbe cbe kbe qc kc mp mba cpa rn bsc msc llb"),
        junior=words("jr jnr"),
        senior=words("sr snr"),
        saint=words("st ste saint sainte"),
        prefixes=words("o' d' l' mc"),
        rulers=words(
            "louis charles carl karl pius leo alfonso christian frederik frederick eric erik john "
            "constantine innocent clement gregory benedict ptolemy ramesses ramses rama henry"
        ),
        particles=words("van de da di von du del la le"),
        inner_particles=words("der den des della delle degli dos das do ter ten zu"),
    ),
    "zh": Reading(encodings=("gb18030", "big5")),
}

WRITING = {
    "zh": Writing(
        separator="·",
        other_separators="•‧・･∙⋅ ",
        comma="，",
        after_initial="",
        junior="小",
        senior="老",
        saint="圣",
        numerals="一二三四五六七八九十",
        regnal="{}世",
        joins_particles=True,
        apart=words("von zu"),
        has_east_asian_names=True,
    ),
}


def reading(language: str) -> Reading:
    return READING.get(language, Reading())


def writing(language: str) -> Writing:
    return WRITING.get(language, Writing())
