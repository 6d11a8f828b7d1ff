"""The bundled Noto Sans CJK, and small static cuts of it.

Matplotlib draws a variable font only at its thinnest weight, and a web page should not carry
30 MB, so both get a font of just their own characters.
"""

import hashlib
import io
import string
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from reports.render.text import printable, spelled

FAMILY = "Noto Sans CJK SC"
FILE = Path(str(files("manimgx_fonts_cjk") / "NotoSansCJK-VF.otf.ttc"))
REGULAR, BOLD = 400, 700

_SIMPLIFIED_CHINESE = 2  # its place in the collection
_COPYRIGHT, _LICENCE = 0, 13  # name records
_ALWAYS = string.ascii_letters + string.digits + string.punctuation + " −–…"
_INVISIBLE = frozenset("\u200b\u200c\u200d\u200e\u200f\ufe0e\ufe0f\ufeff")


@cache
def _source() -> Any:
    return TTFont(FILE, fontNumber=_SIMPLIFIED_CHINESE, lazy=True)


@cache
def _glyph_names() -> dict[int, str]:
    return dict(_source().getBestCmap())


@cache
def _outlines(weight: int) -> Any:
    return _source().getGlyphSet(location={"wght": weight})


def drawable(text: str) -> str:
    """The text, with any character that the font lacks given by its number."""
    text = printable(text)
    if text.isascii():
        return text
    known = _glyph_names()
    return "".join(c if ord(c) in known else spelled(c) for c in text if c not in _INVISIBLE)


@cache
def _glyph(code: int, weight: int) -> tuple[Any, int]:
    outline = _outlines(weight)[_glyph_names()[code]]
    pen = TTGlyphPen(None)
    outline.draw(Cu2QuPen(pen, max_err=1.0, reverse_direction=True))
    return pen.glyph(), round(outline.width)


def cut_name(text: str) -> str:
    """A family name that is the same for the same characters, and differs otherwise."""
    return "Report Sans " + hashlib.sha256(repr(_codes(text)).encode()).hexdigest()[:10]


def _codes(text: str) -> list[int]:
    return sorted({ord(c) for c in text + _ALWAYS} & _glyph_names().keys())


def cut(text: str, weight: int, flavor: str | None = None) -> bytes:
    """A TrueType font of the text's characters; WOFF with `flavor="woff"`."""
    names = {code: f"u{code:05X}" for code in _codes(text)}
    glyphs = {".notdef": (TTGlyphPen(None).glyph(), 500)}
    glyphs |= {name: _glyph(code, weight) for code, name in names.items()}
    style = "Bold" if weight == BOLD else "Regular"
    builder = FontBuilder(_source()["head"].unitsPerEm, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: glyph for name, (glyph, _) in glyphs.items()})
    builder.setupHorizontalMetrics(
        {name: (width, getattr(glyph, "xMin", 0)) for name, (glyph, width) in glyphs.items()}
    )
    builder.setupHorizontalHeader(ascent=880, descent=-120)
    builder.setupNameTable(
        {
            "familyName": cut_name(text),
            "styleName": style,
            "fullName": f"{cut_name(text)} {style}",
            "psName": f"{cut_name(text)}-{style}".replace(" ", ""),
            "copyright": _source()["name"].getDebugName(_COPYRIGHT),
            "licenseDescription": _source()["name"].getDebugName(_LICENCE),
        },
        mac=False,
    )
    builder.setupOS2(
        usWeightClass=weight,
        sTypoAscender=880,
        sTypoDescender=-120,
        usWinAscent=1160,
        usWinDescent=288,
        fsType=0,
    )
    builder.setupPost(keepGlyphNames=False)
    # Fixed dates, so that a report's bytes are the same each time.
    builder.updateHead(created=_source()["head"].created, modified=_source()["head"].created)
    builder.font.recalcTimestamp = False
    builder.font.flavor = flavor
    stream = io.BytesIO()
    builder.save(stream)
    return stream.getvalue()
