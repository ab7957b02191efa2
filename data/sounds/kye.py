"""Kye's sounds. Those that can come on every tick are the shortest."""
from synth import BELL, CONSTANT, FELT, FREQUENT, MARIMBA, RARE, WOOD, Note, Sound, phrase

SOUNDS = {
    "kye-diamond": Sound(FREQUENT, phrase(BELL, "A5 E6", beat=0.045, length=0.22)),
    "kye-hurt": Sound(RARE, [Note(MARIMBA, "A4", 0.18, slide=-2),
                             Note(MARIMBA, "E4", 0.34, start=0.1, slide=-7)]),
    "kye-push": Sound(CONSTANT, [Note(WOOD, "G3", 0.09, slide=-2)]),
    "kye-soft-block": Sound(CONSTANT, [Note(FELT, "D4", 0.08, slide=5)]),
    "kye-swallowed": Sound(CONSTANT, [Note(FELT, "G4", 0.26, slide=-19)]),
}
