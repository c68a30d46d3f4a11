"""Importing, exporting, renaming, removing and resetting, in the real window."""
import json
import shutil
import subprocess
import sys
import unittest

from desktop import LEAKY_TOOLKIT, SOURCE, GameTest, xdotool
from tiles import tile_says

TITLE = "<b>Mine</b> & ../more"
ONE = {"title": "One", "map": ["S.A"]}
TWO = {"title": "Two", "map": ["S..A"]}

# A window to drag from, as a file manager is.
DRAG_SOURCE = """
import sys, gi
gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Gtk
window = Gtk.Window(title="source", decorated=False, default_width=100, default_height=100)
content = Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes(sys.argv[1].encode()))
window.add_controller(Gtk.DragSource(content=content))
window.present()
GLib.MainLoop().run()
"""


def is_undo(name):
    return name.startswith("Undo")


def pack(*levels):
    return {"id": "../../mine", "title": TITLE, "levels": list(levels)}


class Packs(GameTest):
    def start(self, *arguments):
        return super().start(*arguments, env=LEAKY_TOOLKIT)

    def exported(self, game, name):
        """Goes by the file, since a slow machine can miss the toast."""
        path = self.home / name
        game.wait(lambda: path.exists() and path.read_text().endswith("\n}\n"), name)
        return json.loads(path.read_text())

    def menu(self, game, item):
        game.key("F10")
        game.press(item, "menu item")

    def test_update_rename_export_remove_and_undo(self):
        game = self.start(self.write("a.json", pack(ONE)))
        game.see(TITLE)
        game.press("1. One")
        game.describes("Step 0 of")
        game.moves("RR")
        game.describes("3 stars")
        game.open_from_outside(self.write("b.json", pack(TWO, ONE)))
        game.press(is_undo)
        game.see("1 of 1 solved")

        self.menu(game, "Rename…")
        game.focus_dialog()
        game.type("Renamed")
        game.close_dialog("Return")
        game.find("Renamed", "label")
        self.menu(game, "Export Pack…")
        game.choose_file(self.home / "out.json")
        self.assertEqual(self.exported(game, "out.json")["title"], "Renamed")
        game.quit()

        game = self.start()
        game.press("Renamed")
        game.find("1. One")
        self.menu(game, "Remove")
        game.find("Continue")
        game.press(is_undo)
        tile_says(game, "Renamed", "3 of 3 stars")
        game.press("Renamed")
        game.find("1. One")
        self.menu(game, "Reset Progress…")
        game.agree("Reset")
        tile_says(game, "1. One", "Unsolved")

    def test_undo_on_the_home_page_shows_there(self):
        game = self.start(self.write("a.json", pack(ONE)))
        game.see("0 of 1 solved")
        game.key("alt+Left")
        tile_says(game, TITLE, "0 of 1 solved")
        game.open_from_outside(self.write("b.json", pack(TWO, ONE)))
        game.find("2. One")
        game.key("alt+Left")
        tile_says(game, TITLE, "0 of 2 solved")
        game.press(is_undo)
        tile_says(game, TITLE, "0 of 1 solved")

    def test_no_page_of_a_removed_pack_is_left_behind(self):
        path = self.write("a.json", pack(ONE))
        game = self.start(path)
        game.press("1. One")
        game.describes("Step 0 of")
        game.open_from_outside(path)
        game.find("1. One")
        self.menu(game, "Remove")
        game.describes("Step 0 of")
        game.key("alt+Left")
        game.find("Continue")

    def test_an_imported_loss_on_a_covered_page_leaves_the_keys_alone(self):
        spiked = {"map": ["S.A", "T.."]}
        game = self.start(self.write("spiked.json", spiked))
        game.describes("Step 0 of 6")
        game.open_from_outside(self.write("two.json", TWO))
        game.describes("Step 0 of 7")
        record = {"format": 1, "level": spiked,
                  "unfinished": {"moves": "D", "cursor": 1, "limit": 6}}
        game.open_from_outside(
            self.write("all.json", {"format": 1, "kind": "progress", "records": [record]}))
        game.agree("Import")
        game.see("Progress imported")
        game.moves("R")
        game.describes("Step 1 of 7")
        game.key("alt+Left")
        game.find("Spiked", "panel")
        game.key("Return")
        game.describes("Step 0 of")

    def test_bad_levels_are_named_and_the_rest_offered(self):
        game = self.start(self.write("p.json", pack(ONE, {"title": "Bare", "map": ["S."]})))
        self.assertIn("apple", game.see("p.json: level 2 “Bare”").name)
        game.agree("Import 1 Level")
        game.see("0 of 1 solved")

        game.key("ctrl+o")
        game.choose_file(self.write("map.txt", "S . . . . . . A"))
        game.describes("Step 0 of 11")
        game.key("alt+Left", "alt+Left")
        tile_says(game, "Imported Levels", "0 of 1 solved")

    def test_a_dropped_file(self):
        game = self.start()
        game.describes("Step 0 of")
        uri = self.write("dropped.json", [ONE, TWO]).as_uri()
        source = subprocess.Popen([sys.executable, "-c", DRAG_SOURCE, uri + "\r\n"],
                                  env={**game.env, "GSK_RENDERER": "cairo", "GTK_A11Y": "none"})
        self.addCleanup(source.wait)
        self.addCleanup(source.kill)
        window = xdotool("search", "--sync", "--onlyvisible", "--name", "^source$").split()[0]
        xdotool("windowmove", "--sync", window, 1100, 100)

        def drag():
            xdotool("mousemove", 1150, 150, "mousedown", 1)
            for x in (1130, 1110, 900, 600, 500, 490):
                xdotool("sleep", 0.1, "mousemove", x, 150)
            xdotool("sleep", 0.1, "mouseup", 1, "sleep", 0.3)
            return game.find_all("2. Two")

        game.wait(drag, "the drop")
        game.see("dropped")

    def test_statistics_export_reset_and_import(self):
        shutil.copytree(SOURCE / "tests/model/saved-profile", self.home / ".local/share/snakewise")
        game = self.start()
        game.press("Statistics")
        game.find("5", "label")
        game.press("Export…")
        game.choose_file(self.home / "all.json")
        self.assertEqual(len(self.exported(game, "all.json")["records"]), 3)
        game.press("Reset…")
        game.agree("Reset")
        game.gone("5", "label")
        game.open_from_outside(self.home / "all.json")
        game.agree("Import")
        game.find("5", "label")


if __name__ == "__main__":
    unittest.main()
