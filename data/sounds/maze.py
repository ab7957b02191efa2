"""The maze's sounds. Dots alternate between two notes, so that a run of them is a patter."""
from synth import BELL, CONSTANT, FELT, FREQUENT, MARIMBA, RARE, WOOD, Note, Sound, phrase

PATTER = CONSTANT - 3

SOUNDS = {
    "maze-go": Sound(FREQUENT, phrase(MARIMBA, "G4 C5 E5", beat=0.06, length=0.16)),
    "maze-odd-dot": Sound(PATTER, [Note(WOOD, "G4", 0.06)]),
    "maze-even-dot": Sound(PATTER, [Note(WOOD, "C5", 0.06)]),
    "maze-pill": Sound(FREQUENT, [Note(FELT, "C4", 0.35, slide=12),
                                  Note(BELL, "G5", 0.35, start=0.14)]),
    "maze-cloak": Sound(FREQUENT, [Note(MARIMBA, "E5", 0.2, slide=12),
                                   Note(BELL, "A6", 0.2, start=0.11)]),
    "maze-offer": Sound(CONSTANT, phrase(BELL, "E6 C6", beat=0.11, length=0.25)),
    "maze-prize": Sound(FREQUENT, phrase(BELL, "G5 C6 E6", beat=0.055, length=0.28)),
    "maze-extra-life": Sound(RARE, phrase(BELL, "C6 G5 C6 E6 G6", beat=0.085, length=0.35)),
    "maze-death": Sound(RARE, [Note(WOOD, "A3", 0.15, slide=-5),
                               *(Note(MARIMBA, pitch, 0.22, start=0.45 + 0.13 * index, slide=-2)
                                 for index, pitch in enumerate("E5 C5 A4 E4".split()))]),
}
