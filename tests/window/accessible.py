"""Reads a program's widgets as a screen reader does, over AT-SPI, with nothing cached."""
from gi.repository import Gio, GLib

ROOT = "/org/a11y/atspi/accessible/root"
CHECKED, PRESSED, SENSITIVE = 4, 20, 24
WINDOW_COORDINATES = 1


def connect(address):
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)


def call(bus, name, path, interface, method, signature="()", *arguments):
    return bus.call_sync(name, path, interface, method, GLib.Variant(signature, arguments), None,
                         Gio.DBusCallFlags.NONE, 10000, None).unpack()


class Accessible:
    def __init__(self, bus, owner, path, window=None, parent=None):
        self.bus, self.owner, self.path = bus, owner, path
        self.window, self.parent = window, parent

    def _call(self, interface, method, *arguments):
        return call(self.bus, self.owner, self.path, f"org.a11y.atspi.{interface}", method,
                    *arguments)[0]

    def _property(self, name, interface="Accessible"):
        return call(self.bus, self.owner, self.path, "org.freedesktop.DBus.Properties", "Get",
                    "(ss)", f"org.a11y.atspi.{interface}", name)[0]

    @property
    def name(self):
        return self._property("Name")

    @property
    def description(self):
        return self._property("Description")

    @property
    def gtk_version(self):
        """Only an application has one."""
        return tuple(int(part) for part in self._property("Version", "Application").split("."))

    @property
    def role(self):
        return self._call("Accessible", "GetRoleName")

    @property
    def text(self):
        return self._call("Text", "GetText", "(ii)", 0, -1)

    @property
    def extents(self):
        return self._call("Component", "GetExtents", "(u)", WINDOW_COORDINATES)

    @property
    def padding(self):
        """A guess, from the room that its children leave on both axes."""
        x, y, width, height = self.extents
        boxes = [child.extents for child in self.children()]
        across = width - max(b[0] + b[2] - x for b in boxes) - min(b[0] - x for b in boxes)
        down = height - max(b[1] + b[3] - y for b in boxes) - min(b[1] - y for b in boxes)
        return max(0, min(across, down) // 2)

    def offset_in(self, outer_width, axis=0):
        """What to add to its extents to measure them from the outside of its window."""
        corner, _, width, _ = self.window.extents
        if corner == 0:
            return (outer_width - width) // 2

        # GTK 4.22 counts the window's frame backwards, and leaves out every ancestor's padding.
        offset, ancestor = -corner - self.window.extents[axis], self.parent
        while ancestor is not self.window:
            offset, ancestor = offset + ancestor.padding, ancestor.parent
        return offset

    def has_state(self, state):
        return bool(self._call("Accessible", "GetState")[0] >> state & 1)

    def children(self):
        found = [Accessible(self.bus, owner, path, self.window, self)
                 for owner, path in self._call("Accessible", "GetChildren")]
        for child in found:
            child.window = child.window or (child if self.path == ROOT else None)
        return found

    def walk(self):
        """Yields (name, widget) for all below, bar closed menus and widgets that vanish."""
        try:
            for child in self.children():
                yield child.name, child
                yield from child.walk()
        except GLib.Error:
            return


def find_application(session, pid):
    address = call(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress")[0]
    bus = connect(address)
    for application in Accessible(bus, "org.a11y.atspi.Registry", ROOT).children():
        try:
            owner = call(bus, "org.freedesktop.DBus", "/", "org.freedesktop.DBus",
                         "GetConnectionUnixProcessID", "(s)", application.owner)[0]
        except GLib.Error:
            continue
        if owner == pid:
            application.window = None
            return application
    return None
