"""A small window from which the file named in the argument can be dragged, as from a file manager.

It offers only what crosses between programs, a list of addresses. It prints a line when the window
under the pointer offers to take the file.
"""
import sys
from pathlib import Path

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})

from gi.repository import Gdk, GLib, Gtk  # noqa: E402


def report_action(drag, _property):
    if drag.get_selected_action():
        print("accepted", flush=True)


def main():
    addresses = GLib.Bytes.new(f"{Path(sys.argv[1]).as_uri()}\r\n".encode())
    source = Gtk.DragSource(actions=Gdk.DragAction.COPY | Gdk.DragAction.MOVE,
                            content=Gdk.ContentProvider.new_for_bytes("text/uri-list", addresses))
    source.connect("drag-begin",
                   lambda _, drag: drag.connect("notify::selected-action", report_action))

    window = Gtk.Window(title="Drag source", decorated=False, default_width=100, default_height=100)
    window.add_controller(source)
    window.present()
    GLib.MainLoop().run()


if __name__ == "__main__":
    main()
