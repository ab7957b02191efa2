"""A stand-in for GNOME's session manager, which prints what holds up a logout."""
import sys

from gi.repository import Gio, GLib

NAME = "org.gnome.SessionManager"
NODE = f"""<node><interface name="{NAME}">
<method name="RegisterClient"><arg type="s"/><arg type="s"/><arg type="o" direction="out"/></method>
<method name="Inhibit"><arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/>
<arg type="u" direction="out"/></method>
<method name="Uninhibit"><arg type="u"/></method></interface></node>"""


def answer(bus, sender, path, interface, method, arguments, call):
    if method == "RegisterClient":
        call.return_value(GLib.Variant("(o)", (path + "/Client1",)))
    elif method == "Inhibit":
        print("held", arguments[3], arguments[2], flush=True)
        call.return_value(GLib.Variant("(u)", (7,)))
    else:
        print("released", arguments[0], flush=True)
        call.return_value(None)


def serve():
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    node = Gio.DBusNodeInfo.new_for_xml(NODE)
    bus.register_object("/org/gnome/SessionManager", node.interfaces[0], answer)
    Gio.bus_own_name_on_connection(bus, NAME, 0, lambda *_: print("ready", flush=True),
                                   lambda *_: sys.exit(1))
    GLib.MainLoop().run()


if __name__ == "__main__":
    serve()
