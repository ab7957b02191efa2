"""A stand-in for the desktop's portal, which cancels every file chooser and print dialog."""
import sys

from gi.repository import Gio, GLib

NAME = "org.freedesktop.portal.Desktop"
VERSION = 3  # the first that chooses folders
CANCELLED = 1
TABLE = "a{sv}"
METHODS = {"FileChooser": {"OpenFile": ["s", "s", TABLE], "SaveFile": ["s", "s", TABLE]},
           "Print": {"PreparePrint": ["s", "s", TABLE, TABLE, TABLE]},
           "Inhibit": {"Inhibit": ["s", "u", TABLE]}}


def describe(interface, methods):
    """Each method takes arguments of these types, and returns a request's path."""
    xml = "".join(f'<method name="{name}">' + "".join(f'<arg type="{each}"/>' for each in types)
                  + '<arg type="o" direction="out"/></method>' for name, types in methods.items())
    xml += '<property name="version" type="u" access="read"/>'
    return Gio.DBusNodeInfo.new_for_xml(
        f'<node><interface name="org.freedesktop.portal.{interface}">{xml}</interface></node>')


def cancel(bus, sender, path, interface, method, arguments, call):
    token = arguments[-1].get("handle_token", "unnamed")
    request = f"{path}/request/{sender[1:].replace('.', '_')}/{token}"
    call.return_value(GLib.Variant("(o)", (request,)))
    bus.emit_signal(sender, request, "org.freedesktop.portal.Request", "Response",
                    GLib.Variant("(ua{sv})", (CANCELLED, {"uris": GLib.Variant("as", [])})))


def serve():
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    nodes = [describe(*each) for each in METHODS.items()]
    for node in nodes:
        bus.register_object("/org/freedesktop/portal/desktop", node.interfaces[0], cancel,
                            lambda *_: GLib.Variant("u", VERSION))
    Gio.bus_own_name_on_connection(bus, NAME, 0, lambda *_: print("ready", flush=True),
                                   lambda *_: sys.exit(1))
    GLib.MainLoop().run()


if __name__ == "__main__":
    serve()
