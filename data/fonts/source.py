"""Reads the typeface's source, which docs/typeface.md describes. Lengths are in pixels."""
import dataclasses
import pathlib
import re
from typing import Iterator, NamedTuple

FOLDER = pathlib.Path(__file__).parent

OUTER_RADIUS = 2.75  # leaves the corner's pixel four fifths white, and the next four fifths black
INNER_RADIUS = 1.0

NUMBER = r"-?\d*\.?\d+"
CORNER = re.compile(rf"({NUMBER}),({NUMBER})(?:(R)|(r)({NUMBER})?)?")


class Corner(NamedTuple):
    x: float
    y: float
    radius: float


class Contour(NamedTuple):
    corners: list[Corner]
    is_hole: bool


@dataclasses.dataclass
class Glyph:
    advance: int
    contours: list[Contour] = dataclasses.field(default_factory=list)
    picture: list[str] = dataclasses.field(default_factory=list)


class Kerning(NamedTuple):
    lefts: str
    rights: str
    change: int


def read_lines(path: pathlib.Path) -> Iterator[tuple[str, list[str]]]:
    """The place and the words of each line that is not blank or a comment."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            yield f"{path}:{number}", line.split()


def parse_corner(word: str) -> Corner:
    match = CORNER.fullmatch(word)
    if not match:
        raise ValueError(f"{word} is not a corner")
    x, y, outer, inner, radius = match.groups()
    usual = OUTER_RADIUS if outer else INNER_RADIUS if inner else 0
    return Corner(float(x), float(y), float(radius or usual))


def add_line(glyphs: dict[str, Glyph], words: list[str]) -> None:
    glyph = next(reversed(glyphs.values()), None)
    match words:
        case ["glyph", name, advance]:
            character = chr(int(name[2:], 16)) if name.startswith("U+") else name
            if len(character) != 1 or character in glyphs:
                raise ValueError(f"{name} is not one new character")
            glyphs[character] = Glyph(int(advance))
        case ["ink" | "hole" as kind, *corners] if glyph and len(corners) >= 3:
            glyph.contours.append(Contour([parse_corner(word) for word in corners], kind == "hole"))
        case [row] if glyph and set(row) <= set("#."):
            glyph.picture.append(row)
        case _:
            raise ValueError("expected a glyph, its ink or hole, or a row of its picture")


def read_glyphs() -> dict[str, Glyph]:
    glyphs: dict[str, Glyph] = {}
    for path in sorted(FOLDER.glob("glyphs/*.txt")):
        for place, words in read_lines(path):
            try:
                add_line(glyphs, words)
            except ValueError as error:
                raise SystemExit(f"{place}: {error}") from None
    return glyphs


def read_kerning() -> Iterator[Kerning]:
    for place, words in read_lines(FOLDER / "kerning.txt"):
        try:
            lefts, rights, change = words
            yield Kerning(lefts, rights, int(change))
        except ValueError:
            raise SystemExit(f"{place}: expected two groups of characters and a number") from None
