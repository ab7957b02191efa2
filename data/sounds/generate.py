"""generate.py BANK FILE...: writes each NAME.wav from the SOUNDS of the module BANK."""
import importlib
import struct
import sys
import wave
from pathlib import Path

from synth import RATE, Samples, Sound, render


def write_wav(path: Path, samples: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(b"".join(struct.pack("=h", round(sample * 32767)) for sample in samples))


def main(bank: str, *files: str) -> None:
    sounds: dict[str, Sound] = importlib.import_module(bank).SOUNDS
    paths = {path.stem: path for path in map(Path, files)}
    if differences := paths.keys() ^ sounds.keys():
        sys.exit(f"{bank}.py and meson.build disagree about: {', '.join(sorted(differences))}")
    for name, sound in sounds.items():
        write_wav(paths[name], render(sound))


if __name__ == "__main__":
    main(*sys.argv[1:])
