"""Bombz's sounds. A chain repeats the blast many times a second, so it has to blend with itself."""
from synth import (BELL, CONSTANT, FELT, FREQUENT, MARIMBA, RARE, WOOD, Note, Rush, Sound,
                   phrase)

SOUNDS = {
    "bombz-blast": Sound(RARE, [Rush("A5", 0.55, slide=-36), Note(FELT, "A2", 0.35, slide=-12)]),
    "bombz-dig": Sound(CONSTANT, [Rush("E5", 0.08, slide=-7)]),
    "bombz-light": Sound(CONSTANT, [Rush("A6", 0.07, slide=12), Rush("E8", 0.5, start=0.06)]),
    "bombz-match": Sound(FREQUENT, phrase(MARIMBA, "G5 D6", beat=0.05, length=0.16)),
    "bombz-pip": Sound(FREQUENT, [Note(BELL, "A5", 0.12)]),
    "bombz-push": Sound(CONSTANT, [Note(WOOD, "D3", 0.13, slide=2)]),
    "bombz-time-up": Sound(RARE, [Note(BELL, "A4", 0.7), Note(FELT, "A3", 0.7)]),
}
