"""A private sound server, and a recording of all that it plays."""
import array
import cmath
import math
import os
import pathlib
import signal
import subprocess

from desktop import wait_for

RATE = 8000


class Speaker:
    def __init__(self, desktop, folder):
        self._recording = pathlib.Path(folder) / "recording.raw"
        self._heard = 0
        self._server = desktop.start(
            "pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
            "--realtime=no", "--high-priority=no",
            "-L", "module-null-sink sink_name=test norewinds=1",
            "-L", f"module-native-protocol-unix auth-anonymous=1 socket={desktop.sound_socket}")
        wait_for("the sound server", lambda: "test" in desktop.run("pactl", "list", "sinks"))
        with self._recording.open("wb") as file:
            self._recorder = subprocess.Popen(
                ["parec", "-d", "test.monitor", "--latency-msec=20", "--channels=1",
                 f"--rate={RATE}", "--format=s16ne"], env=desktop.env, stdout=file)
        self.listen(0.1)

    def listen(self, seconds=0.8):
        """All the samples since the last call, and for so much longer."""
        end = self._recording.stat().st_size // 2 * 2 + round(seconds * RATE) * 2
        wait_for("the recording", lambda: self._recording.stat().st_size >= end)
        start, self._heard = self._heard, end
        return array.array("h", self._recording.read_bytes()[start:end])

    def freeze(self):
        os.kill(self._server.pid, signal.SIGSTOP)

    def thaw(self):
        os.kill(self._server.pid, signal.SIGCONT)

    def close(self):
        self.thaw()
        for process in self._recorder, self._server:
            process.terminate()
            process.wait()


def peak(samples):
    return max(map(abs, samples))


def strength(samples, hertz):
    return abs(sum(sample * cmath.rect(1, math.tau * hertz * index / RATE)
                   for index, sample in enumerate(samples)))
