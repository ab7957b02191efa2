#!/usr/bin/python3
"""build.py [OUT]: builds Kyeville.ttf from the text beside it, to the same bytes every time."""
import math
import sys
import unicodedata
from typing import Any

from fontTools.fontBuilder import FontBuilder  # type: ignore
from fontTools.misc.timeTools import timestampSinceEpoch  # type: ignore
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore

from source import FOLDER, Contour, Corner, Glyph, read_glyphs, read_kerning

FAMILY = "Kyeville"
UNITS = 128  # to a pixel

# In pixels.
EM = 14
ASCENT, DESCENT = 13, 4
CAP_HEIGHT, X_HEIGHT = 10, 8
LEFT_BEARING = 1

ACCENTED = range(0xC0, 0x180)  # Latin-1 and Latin Extended-A
BELOW = 202  # the combining class of a cedilla

MISSING = "▯"  # shown by a program that has no font to fall back on

Point = tuple[int, int]


def glyph_name(character: str) -> str:
    return f"uni{ord(character):04X}"


def moved(contour: Contour, right: float, up: float) -> Contour:
    return contour._replace(corners=[Corner(x + right, y + up, radius)
                                     for x, y, radius in contour.corners])


def add_accent(base: Glyph, accent: Glyph, is_below: bool) -> Glyph:
    """Everything moves by whole pixels, to stay as sharp as it was drawn."""
    margin = 1 if base.advance < accent.advance else 0
    advance = base.advance + 2 * margin
    middle = (advance + 1) // 2 - LEFT_BEARING
    top = max(corner.y for contour in base.contours for corner in contour.corners)
    return Glyph(advance, [moved(contour, margin, 0) for contour in base.contours] +
                 [moved(contour, middle, 0 if is_below else top + 1)
                  for contour in accent.contours])


def compose(drawn: dict[str, Glyph]) -> dict[str, Glyph]:
    """Every accented letter that can be made of a drawn letter and a drawn accent."""
    composed = {}
    for character in map(chr, ACCENTED):
        parts = unicodedata.normalize("NFD", character)
        if len(parts) != 2 or character in drawn or not set(parts) <= drawn.keys():
            continue
        base, accent = parts[0], parts[1]
        is_below = unicodedata.combining(accent) == BELOW
        # These take a comma in place of the accent, or have no room for it.
        if base in ("GgKkLlNnRr" if is_below else "dhjlLt"):
            continue
        composed[character] = add_accent(drawn["ı" if base == "i" else base], drawn[accent],
                                         is_below)
    return composed


def to_units(x: float, y: float) -> Point:
    return round((x + LEFT_BEARING) * UNITS), round(y * UNITS)


def curve_end(corner: Corner, neighbour: Corner) -> Point:
    """Where a corner's curve meets an edge. Two curves share an edge that is too short for both."""
    length = math.sqrt((neighbour.x - corner.x) ** 2 + (neighbour.y - corner.y) ** 2)
    share = corner.radius / max(length, corner.radius + neighbour.radius)
    return to_units(corner.x + (neighbour.x - corner.x) * share,
                    corner.y + (neighbour.y - corner.y) * share)


def wound(contour: Contour) -> list[Corner]:
    """TrueType has ink run clockwise, and holes the other way."""
    corners = contour.corners
    is_clockwise = sum(a.x * b.y - b.x * a.y for a, b in zip(corners, corners[1:] + corners)) < 0
    return corners[::-1] if is_clockwise == contour.is_hole else corners


def outline(glyph: Glyph) -> Any:
    pen = TTGlyphPen(None)
    for corners in map(wound, glyph.contours):
        end = None
        for before, corner, after in zip(corners[-1:] + corners, corners, corners[1:] + corners):
            start = curve_end(corner, before)
            if end is None:
                pen.moveTo(start)
            elif start != end:
                pen.lineTo(start)
            end = curve_end(corner, after)
            if corner.radius:
                pen.qCurveTo(to_units(corner.x, corner.y), end)
        pen.closePath()
    return pen.glyph()


def kerning_feature(characters: list[str]) -> str:
    """An accented letter is kerned as its base is, unless the accent would meet an overhang."""
    def with_accents(group: str) -> list[str]:
        return [letter for letter in characters if unicodedata.normalize("NFD", letter)[0] in group]

    pairs = {(left, right): change for lefts, rights, change in read_kerning()
             for left in with_accents(lefts)
             for right in (rights if left in "FT" else with_accents(rights))}
    rules = "".join(f"pos {glyph_name(left)} {glyph_name(right)} {change * UNITS};\n"
                    for (left, right), change in sorted(pairs.items()))
    return f"languagesystem DFLT dflt; languagesystem latn dflt; feature kern {{ {rules} }} kern;"


def describe(builder: FontBuilder) -> None:
    """It is the family's bold, so that nothing emboldens it and other scripts fall back to bold."""
    builder.setupNameTable({
        "familyName": FAMILY, "styleName": "Bold", "fullName": f"{FAMILY} Bold",
        "psName": f"{FAMILY}-Bold", "uniqueFontIdentifier": f"{FAMILY}-Bold",
        "version": "Version 1.000", "licenseDescription": "Part of Kyebox, under the MIT licence.",
    }, mac=False)
    builder.setupHorizontalHeader(ascent=ASCENT * UNITS, descent=-DESCENT * UNITS)
    builder.setupOS2(
        version=4, usWeightClass=700, fsSelection=0xA0, fsType=0,  # bold, typographic metrics
        sTypoAscender=ASCENT * UNITS, sTypoDescender=-DESCENT * UNITS, sTypoLineGap=0,
        usWinAscent=ASCENT * UNITS, usWinDescent=DESCENT * UNITS,
        sCapHeight=CAP_HEIGHT * UNITS, sxHeight=X_HEIGHT * UNITS,
        yStrikeoutPosition=5 * UNITS, yStrikeoutSize=UNITS)
    builder.setupPost(keepGlyphNames=False, underlinePosition=-UNITS, underlineThickness=UNITS)
    builder.updateHead(macStyle=1, created=timestampSinceEpoch(0), modified=timestampSinceEpoch(0))


def build(path: str) -> None:
    drawn = read_glyphs()
    glyphs = {character: glyph for character, glyph in sorted((drawn | compose(drawn)).items())
              if not unicodedata.combining(character)}
    named = {".notdef": drawn[MISSING]}
    named |= {glyph_name(character): glyph for character, glyph in glyphs.items()}

    builder = FontBuilder(EM * UNITS)
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(list(named))
    builder.setupCharacterMap({ord(character): glyph_name(character) for character in glyphs})
    builder.setupGlyf({name: outline(glyph) for name, glyph in named.items()})
    builder.setupHorizontalMetrics({
        name: (glyph.advance * UNITS, getattr(builder.font["glyf"][name], "xMin", 0))
        for name, glyph in named.items()})
    describe(builder)
    builder.addOpenTypeFeatures(kerning_feature(list(glyphs)))
    builder.save(path)


if __name__ == "__main__":
    build(sys.argv[1] if len(sys.argv) > 1 else str(FOLDER / f"{FAMILY}.ttf"))
