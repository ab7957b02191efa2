"""Another program, from which a list of files can be dragged."""
import subprocess

SOURCE = """
import sys, gi
gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Gtk
source = Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes(
    "text/uri-list", GLib.Bytes(sys.argv[1].encode())))
window = Gtk.Window(title="Source", default_width=100, default_height=100)
window.add_controller(source)
window.present()
GLib.MainLoop().run()
"""


def drop_files(app, paths, target):
    uris = "".join(path.as_uri() + "\r\n" for path in paths) or "# nothing\r\n"
    source = subprocess.Popen(["/usr/bin/python3", "-c", SOURCE, uris],
                              env={**app.desktop.env, "GSK_RENDERER": "cairo"})
    try:
        app.see_window("Source")
        x, y, _, _ = app.window_box("Source")
        app.drag_and_drop((x + 50, y + 50), target)
        app.desktop.xdo("sleep", 0.5)  # the list is fetched only after the drop
    finally:
        source.kill()
        source.wait()
