"""The code pages in which Windows writes each language."""

from typing import NamedTuple


class CodePages(NamedTuple):
    zip_names: str
    text: str


WESTERN = CodePages("cp850", "cp1252")
REGIONS = {
    "bs cs hr hu pl ro sk sl sq sr-latn": ("cp852", "cp1250"),
    "be bg kk ky mk mn ru uk": ("cp866", "cp1251"),
    "sr": ("cp855", "cp1251"),
    "el": ("cp737", "cp1253"),
    "az tr": ("cp857", "cp1254"),
    "he": ("cp862", "cp1255"),
    "ar fa ur": ("cp720", "cp1256"),
    "et lt lv": ("cp775", "cp1257"),
    "vi": ("cp1258", "cp1258"),
    "th": ("cp874", "cp874"),
    "ja": ("cp932", "cp932"),
    "zh-hant zh-hk zh-mo zh-tw": ("big5hkscs", "big5hkscs"),
    "zh": ("gb18030", "gb18030"),
    "ko": ("cp949", "cp949"),
}


def code_pages(*languages: str) -> CodePages:
    """Those of the first BCP 47 tag that is not western."""
    for language in languages:
        for tags, pages in REGIONS.items():
            if any(f"{language.lower()}-".startswith(f"{tag}-") for tag in tags.split()):
                return CodePages(*pages)
    return WESTERN
