"""A tiny synthesiser of struck notes. All are in one pentatonic scale, so any two agree."""
import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

RATE = 44100
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "G": -2, "A": 0}

# In decibels below full scale. The more often a sound is heard, the quieter it is.
RARE, FREQUENT, CONSTANT = -18, -21, -24

Samples = list[float]


@dataclass(frozen=True)
class Instrument:
    attack: float  # in seconds; never so short that it clicks
    partials: dict[float, float]  # the strength of each multiple of the pitch


BELL = Instrument(0.004, {1: 1, 2: 0.3, 3: 0.12, 4.2: 0.04})
MARIMBA = Instrument(0.005, {1: 1, 2: 0.2, 4: 0.25})
WOOD = Instrument(0.004, {1: 1, 2.3: 0.5, 3.9: 0.25})
FELT = Instrument(0.014, {1: 1, 2: 0.35, 3: 0.1})


@dataclass(frozen=True)
class Note:
    instrument: Instrument
    pitch: str  # such as "C5"
    length: float
    start: float = 0
    slide: float = 0  # in semitones, over its length


@dataclass(frozen=True)
class Rush:
    """Noise, with little in it above its pitch: a hiss if that is high, a rumble if it is low."""
    pitch: str
    length: float
    start: float = 0
    slide: float = 0


@dataclass(frozen=True)
class Sound:
    loudness: float
    notes: Sequence[Note | Rush]


def phrase(instrument: Instrument, pitches: str, beat: float, length: float) -> list[Note]:
    return [Note(instrument, pitch, length, start=index * beat)
            for index, pitch in enumerate(pitches.split())]


def frequency(pitch: str) -> float:
    return 440 * math.pow(2, int(pitch[1]) - 4 + SEMITONES_FROM_A[pitch[0]] / 12)


def ease(progress: float) -> float:
    return math.sin(min(progress, 1) * math.pi / 2) ** 2


def strike(note: Note) -> Samples:
    """The higher partials die first, as they do in wood and metal."""
    count = round(note.length * RATE)
    step = math.tau * frequency(note.pitch) / RATE
    phase = 0.0
    samples = []
    for index in range(count):
        age = index / count
        envelope = ease(index / RATE / note.instrument.attack) * ease(3 * (1 - age))
        samples.append(envelope * sum(
            strength * math.exp(-age * (3 + multiple)) * math.sin(multiple * phase)
            for multiple, strength in note.instrument.partials.items()))
        phase += step * math.pow(2, note.slide * age / 12)
    return samples


def blow(rush: Rush) -> Samples:
    """Seeded, so that every build makes the same file."""
    chance = random.Random(0)
    count = round(rush.length * RATE)
    once = twice = 0.0
    samples = []
    for index in range(count):
        age = index / count
        cutoff = frequency(rush.pitch) * math.pow(2, rush.slide * age / 12)
        smoothing = 1 - math.exp(-math.tau * cutoff / RATE)
        once += smoothing * (chance.uniform(-1, 1) - once)
        twice += smoothing * (once - twice)
        envelope = ease(index / RATE / WOOD.attack) * ease(3 * (1 - age)) * math.exp(-3 * age)
        samples.append(envelope * twice * 3 / math.sqrt(smoothing))
    return samples


def loudest_moment(samples: Samples) -> float:
    """The greatest RMS over a twentieth of a second, which is closer to the ear than the peak."""
    window = RATE // 20
    return max(math.hypot(*samples[start:start + window])
               for start in range(0, len(samples), window // 10)) / math.sqrt(window)


def render(sound: Sound) -> Samples:
    mix: Samples = []
    for note in sound.notes:
        start = round(note.start * RATE)
        samples = strike(note) if isinstance(note, Note) else blow(note)
        mix += [0.0] * (start + len(samples) - len(mix))
        for index, sample in enumerate(samples, start):
            mix[index] += sample
    gain = math.pow(10, sound.loudness / 20) / loudest_moment(mix)
    return [gain * sample for sample in mix]
