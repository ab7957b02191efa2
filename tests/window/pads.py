"""Made-up gamepads, which the real libmanette finds and reads through umockdev."""
import contextlib
import math
import os
import pathlib
import struct
import sys

import gi

gi.require_version("UMockdev", "1.0")
from gi.repository import UMockdev  # noqa: E402

# The kernel's codes, as an Xbox 360 pad uses them.
SYNC, KEY, AXIS = 0, 1, 3
BOTTOM, RIGHT, LEFT, TOP = 0x130, 0x131, 0x133, 0x134
LEFT_SHOULDER, RIGHT_SHOULDER, SELECT, START = 0x136, 0x137, 0x13a, 0x13b
BUTTONS = [BOTTOM, RIGHT, LEFT, TOP, LEFT_SHOULDER, RIGHT_SHOULDER, *range(SELECT, SELECT + 5)]
STICK_X, STICK_Y, LEFT_TRIGGER, HAT_X, HAT_Y = 0, 1, 2, 16, 17
STICK, TRIGGER, HAT = (-32768, 32767, 16, 128), (0, 255, 0, 0), (-1, 1, 0, 0)
AXES = {0: STICK, 1: STICK, 2: TRIGGER, 3: STICK, 4: STICK, 5: TRIGGER, HAT_X: HAT, HAT_Y: HAT}
KNOWN_MAKE, UNKNOWN_MAKE = (0x45e, 0x28e), (0x1234, 0x4321)

WAYS = {"left": (HAT_X, -1), "right": (HAT_X, 1), "up": (HAT_Y, -1), "down": (HAT_Y, 1)}


def restart_under_umockdev():
    """This process too must see the made-up devices, to announce them."""
    if "libumockdev-preload" not in os.environ.get("LD_PRELOAD", ""):
        os.execvp("umockdev-wrapper", ["umockdev-wrapper", sys.executable, *sys.argv])


def bits(size, *numbers):
    return sum(1 << number for number in numbers).to_bytes(size, "little")


def ioctl_answers(node, make):
    answers = {
        "EVIOCGVERSION": struct.pack("i", 0x10001), "EVIOCGID": struct.pack("4H", 3, *make, 0x114),
        "EVIOCGNAME": b"Made-up pad".ljust(255, b"\0"), "EVIOCGPHYS": bytes(255),
        "EVIOCGUNIQ": bytes(255), "EVIOCGPROP": bytes(8), "EVIOCGKEY": bytes(96),
        "EVIOCGLED": bytes(8), "EVIOCGSW": bytes(8), "EVIOCGBIT(0)": bits(8, SYNC, KEY, AXIS),
        "EVIOCGBIT(1)": bits(96, *BUTTONS), "EVIOCGBIT(3)": bits(8, *AXES),
        "EVIOCGBIT(21)": bytes(16),
        **{f"EVIOCGBIT({kind})": bytes(8) for kind in (2, 4, 5, 17, 18)},
        **{f"EVIOCGABS({axis})": struct.pack("6i", 0, *limits, 0) for axis, limits in AXES.items()},
    }
    return f"@DEV {node}\n" + "".join(f"{name} 0 {value.hex().upper()}\n"
                                      for name, value in answers.items())


class Ports:
    """Somewhere to plug pads in. A program that is given `env` sees these, and no real ones."""

    def __init__(self):
        self.testbed = UMockdev.Testbed.new()
        self.env = {"LD_PRELOAD": os.environ["LD_PRELOAD"],
                    "UMOCKDEV_DIR": self.testbed.get_root_dir()}
        self.count = 0

    def plug(self, make=KNOWN_MAKE):
        self.count += 1
        return Pad(self.testbed, self.count, make)


class Pad:
    """Each gesture is written whole, with its own times, so a busy machine can't stretch it."""

    def __init__(self, testbed, number, make):
        self.testbed = testbed
        self.node = f"/dev/input/event{number}"
        self.path = f"/devices/virtual/input/input{number}/event{number}"
        self.time = 1000
        self.is_plugged = True

        answers = pathlib.Path(testbed.get_root_dir(), f"pad{number}.ioctl")
        answers.write_text(ioctl_answers(self.node, make))
        testbed.load_ioctl(self.node, str(answers))
        testbed.add_from_string(
            f"P: {self.path}\nN: input/event{number}\nE: DEVNAME={self.node}\nE: SUBSYSTEM=input\n"
            f"E: ID_INPUT=1\nE: ID_INPUT_JOYSTICK=1\nA: dev=13:{64 + number}\n")
        self.terminal = os.readlink(testbed.get_root_dir() + self.node)

    def unplug(self):
        if self.is_plugged:
            self.testbed.uevent("/sys" + self.path, "remove")
            self.testbed.remove_device("/sys" + self.path)
        self.is_plugged = False

    def is_open_in(self, process):
        for link in pathlib.Path(f"/proc/{process.pid}/fd").iterdir():
            with contextlib.suppress(FileNotFoundError):
                if os.readlink(link) == self.terminal:
                    return True
        return False

    def send(self, *steps):
        """Each step is an event, (kind, code, value), or else some milliseconds to let pass."""
        data = b""
        for step in steps:
            if isinstance(step, int):
                self.time += step
                continue
            for event in step, (SYNC, 0, 0):
                data += struct.pack("llHHi", self.time // 1000, self.time % 1000 * 1000, *event)
        os.write(self.testbed.get_dev_fd(self.node), data)

    def tap(self, *controls):
        self.send(*[step for control in controls
                    for step in (down(control), 80, up(control), 80)])


def down(control):
    """A button, or one of the D-pad's WAYS."""
    return (AXIS, *WAYS[control]) if control in WAYS else (KEY, control, 1)


def up(control):
    return (AXIS, WAYS[control][0], 0) if control in WAYS else (KEY, control, 0)


def lean(reach, degrees=0, stay=150):
    """The steps that put the stick somewhere, clockwise from the right, and keep it there."""
    angle = math.radians(degrees)
    return [(AXIS, STICK_X, round(32767 * reach * math.cos(angle))),
            (AXIS, STICK_Y, round(32767 * reach * math.sin(angle))), stay]
