"""The app's own sounds, and the endings, which any game may use."""
from synth import BELL, CONSTANT, FELT, FREQUENT, MARIMBA, RARE, WOOD, Note, Sound, phrase

SOUNDS = {
    "won": Sound(RARE, [*phrase(MARIMBA, "C5 E5 G5 A5", beat=0.09, length=0.35),
                        Note(BELL, "C6", 0.8, start=0.38),
                        Note(FELT, "E5", 0.8, start=0.38)]),
    "lost": Sound(RARE, [*phrase(FELT, "E4 D4 C4", beat=0.17, length=0.4),
                         Note(FELT, "A3", 0.7, start=0.53)]),
    "click": Sound(FREQUENT, [Note(MARIMBA, "G5", 0.09)]),
    "draw": Sound(CONSTANT, [Note(WOOD, "E5", 0.07)]),
    "erase": Sound(CONSTANT, [Note(FELT, "A4", 0.1, slide=-7)]),
    "undo": Sound(CONSTANT, phrase(MARIMBA, "E5 C5", beat=0.055, length=0.1)),
    "redo": Sound(CONSTANT, phrase(MARIMBA, "C5 E5", beat=0.055, length=0.1)),
    "paste": Sound(CONSTANT, phrase(WOOD, "G4 D5", beat=0.04, length=0.1)),
    "save": Sound(FREQUENT, phrase(BELL, "G5 C6", beat=0.09, length=0.35)),
}
