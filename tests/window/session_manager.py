"""A stand-in for GNOME's session manager, and for the portal that newer GTKs ask instead. It prints
what holds up a logout or the screen lock."""
import sys

from gi.repository import Gio, GLib

NAME = "org.gnome.SessionManager"
NODE = f"""<node><interface name="{NAME}">
<method name="RegisterClient"><arg type="s"/><arg type="s"/><arg type="o" direction="out"/></method>
<method name="Inhibit"><arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/>
<arg type="u" direction="out"/></method>
<method name="Uninhibit"><arg type="u"/></method></interface>
<interface name="org.freedesktop.portal.Inhibit"><property name="version" type="u" access="read"/>
<method name="Inhibit"><arg type="s"/><arg type="u"/><arg type="a{{sv}}"/>
<arg type="o" direction="out"/></method>
<method name="CreateMonitor"><arg type="s"/><arg type="a{{sv}}"/><arg type="o" direction="out"/>
</method></interface>
<interface name="org.freedesktop.portal.Request"><method name="Close"/></interface></node>"""
PORTAL = "/org/freedesktop/portal/desktop"
REQUEST = PORTAL + "/request/any/one"


def answer(bus, sender, path, interface, method, arguments, call):
    if path == PORTAL:
        if method == "Inhibit":
            print("held", arguments[1], arguments[2]["reason"], flush=True)
        call.return_value(GLib.Variant("(o)", (REQUEST,)))
    elif method == "RegisterClient":
        call.return_value(GLib.Variant("(o)", (path + "/Client1",)))
    elif method == "Inhibit":
        print("held", arguments[3], arguments[2], flush=True)
        call.return_value(GLib.Variant("(u)", (7,)))
    else:
        print("released", flush=True)
        call.return_value(None)


def serve():
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    node = Gio.DBusNodeInfo.new_for_xml(NODE)
    bus.register_object("/org/gnome/SessionManager", node.interfaces[0], answer)
    bus.register_object(PORTAL, node.interfaces[1], answer, lambda *_: GLib.Variant("u", 3))
    bus.register_object(REQUEST, node.interfaces[2], answer)
    Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0, None, None)
    Gio.bus_own_name_on_connection(bus, NAME, 0, lambda *_: print("ready", flush=True),
                                   lambda *_: sys.exit(1))
    GLib.MainLoop().run()


if __name__ == "__main__":
    serve()
