"""A tiny synthesiser of struck notes. All are in one pentatonic scale, so any two agree."""
import math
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
class Sound:
    loudness: float
    notes: list[Note]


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


def loudest_moment(samples: Samples) -> float:
    """The greatest RMS over a twentieth of a second, which is closer to the ear than the peak."""
    window = RATE // 20
    return max(math.hypot(*samples[start:start + window])
               for start in range(0, len(samples), window // 10)) / math.sqrt(window)


def render(sound: Sound) -> Samples:
    mix: Samples = []
    for note in sound.notes:
        start, samples = round(note.start * RATE), strike(note)
        mix += [0.0] * (start + len(samples) - len(mix))
        for index, sample in enumerate(samples, start):
            mix[index] += sample
    gain = math.pow(10, sound.loudness / 20) / loudest_moment(mix)
    return [gain * sample for sample in mix]
