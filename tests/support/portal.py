"""A stand-in for the desktop's file chooser, which at once picks a file that the test names."""
from desktop import GLib  # first, since it sets up the environment that GLib loads in
from gi.repository import Gio

PORTAL = "org.freedesktop.portal"
PATH = "/org/freedesktop/portal/desktop"
METHOD = ('<method name="{}"><arg type="s"/><arg type="s"/><arg type="a{{sv}}"/>'
          '<arg type="o" direction="out"/></method>')

# Newer GTK warns of a portal that cannot tell it when the session ends.
INHIBIT = (f'<interface name="{PORTAL}.Inhibit"><method name="CreateMonitor"><arg type="s"/>'
           '<arg type="a{sv}"/><arg type="o" direction="out"/></method></interface>')

# Makes GTK ask the portal and not open its own chooser.
ENV = {"GDK_DEBUG": "portals"}


def serve(pick):
    """Answers while the main context runs. `pick` takes OpenFile or SaveFile, and gives a path."""
    def answer(bus, sender, path, interface, method, arguments, call):
        request = f"{PATH}/request/{sender[1:].replace('.', '_')}/{arguments[2]['handle_token']}"
        call.return_value(GLib.Variant("(o)", (request,)))
        uris = GLib.Variant("as", [pick(method).as_uri()])
        bus.emit_signal(sender, request, f"{PORTAL}.Request", "Response",
                        GLib.Variant("(ua{sv})", (0, {"uris": uris})))

    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    methods = METHOD.format("OpenFile") + METHOD.format("SaveFile")
    node = Gio.DBusNodeInfo.new_for_xml(
        f'<node><interface name="{PORTAL}.FileChooser">{methods}</interface>{INHIBIT}</node>')
    bus.register_object(PATH, node.interfaces[0], answer)
    bus.register_object(PATH, node.interfaces[1], lambda *call: call[-1].return_value(
        GLib.Variant("(o)", (f"{PATH}/request/monitor",))))
    bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
                  GLib.Variant("(su)", (f"{PORTAL}.Desktop", 0)), None, 0, -1)
    return bus
