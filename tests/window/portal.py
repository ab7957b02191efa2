"""A stand-in for the desktop's portal. Its argument says what it does with every file chooser and
print dialog: cancel (as without one), refuse, ignore, crash, or print."""
import os
import sys

from gi.repository import Gio, GLib

NAME = "org.freedesktop.portal.Desktop"
VERSION = 3  # the first that chooses folders
SUCCESS, CANCELLED = 0, 1
TABLE = "a{sv}"
METHODS = {"FileChooser": {"OpenFile": ["s", "s", TABLE], "SaveFile": ["s", "s", TABLE]},
           "Print": {"PreparePrint": ["s", "s", TABLE, TABLE, TABLE],
                     "Print": ["s", "s", "h", TABLE]},
           "Inhibit": {"Inhibit": ["s", "u", TABLE]}}


def describe(interface, methods):
    """Each method takes arguments of these types, and returns a request's path."""
    xml = "".join(f'<method name="{name}">' + "".join(f'<arg type="{each}"/>' for each in types)
                  + '<arg type="o" direction="out"/></method>' for name, types in methods.items())
    xml += '<property name="version" type="u" access="read"/>'
    return Gio.DBusNodeInfo.new_for_xml(
        f'<node><interface name="org.freedesktop.portal.{interface}">{xml}</interface></node>')


def answer(bus, sender, path, interface, method, arguments, call):
    manner = sys.argv[1] if sys.argv[1:] and method != "Inhibit" else "cancel"
    token = arguments[-1].get("handle_token", "unnamed")
    request = f"{path}/request/{sender[1:].replace('.', '_')}/{token}"
    response = CANCELLED, {"uris": GLib.Variant("as", [])}
    if method != "Inhibit":
        print(method, flush=True)
    if manner == "refuse":
        call.return_dbus_error("org.freedesktop.portal.Error.Failed", "out of order")
        return
    call.return_value(GLib.Variant("(o)", (request,)))
    if manner == "crash":
        bus.flush_sync()
        os._exit(1)
    if manner == "print" and method == "PreparePrint":
        response = SUCCESS, {"settings": arguments.get_child_value(2),
                             "page-setup": arguments.get_child_value(3),
                             "token": GLib.Variant("u", 1)}
    if manner != "ignore":
        bus.emit_signal(sender, request, "org.freedesktop.portal.Request", "Response",
                        GLib.Variant("(ua{sv})", response))


def serve():
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    nodes = [describe(*each) for each in METHODS.items()]
    for node in nodes:
        bus.register_object("/org/freedesktop/portal/desktop", node.interfaces[0], answer,
                            lambda *_: GLib.Variant("u", VERSION))
    Gio.bus_own_name_on_connection(bus, NAME, 0, lambda *_: print("ready", flush=True),
                                   lambda *_: sys.exit(1))
    GLib.MainLoop().run()


if __name__ == "__main__":
    serve()
