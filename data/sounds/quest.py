"""Quest's sounds: eight that a story can ask for, and three that the game makes by itself."""
from synth import (BELL, CONSTANT, FELT, FREQUENT, MARIMBA, RARE, WOOD, Note, Rush, Sound,
                   phrase)

SOUNDS = {
    "quest-bell": Sound(RARE, [Note(BELL, "G4", 0.9), Note(FELT, "G3", 0.9)]),
    "quest-bird": Sound(FREQUENT, [Note(FELT, pitch, 0.08, start=0.11 * index, slide=5)
                                   for index, pitch in enumerate(["E6", "G6", "E6"])]),
    "quest-chime": Sound(RARE, phrase(BELL, "E5 A5", beat=0.12, length=0.5)),
    "quest-creak": Sound(FREQUENT, [Note(WOOD, "A3", 0.05, start=0.03 * index, slide=index)
                                    for index in range(12)]),
    "quest-given": Sound(FREQUENT, phrase(MARIMBA, "C5 E5 A5", beat=0.06, length=0.2)),
    "quest-knock": Sound(FREQUENT, phrase(WOOD, "E3 E3 D3", beat=0.15, length=0.1)),
    "quest-magic": Sound(RARE, phrase(BELL, "C5 D5 E5 G5 A5 C6 E6", beat=0.05, length=0.35)),
    "quest-rumble": Sound(RARE, [Rush("A3", 0.9, slide=-12), Note(FELT, "A2", 0.7, slide=-5)]),
    "quest-said": Sound(CONSTANT, [Note(MARIMBA, "G4", 0.08)]),
    "quest-splash": Sound(FREQUENT, [Note(FELT, "D4", 0.1, slide=12),
                                     Rush("A6", 0.45, start=0.04, slide=-19)]),
    "quest-taken": Sound(FREQUENT, phrase(MARIMBA, "A5 E5", beat=0.07, length=0.18)),
}
