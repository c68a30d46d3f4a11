"""A seeded monkey at the keys and the mouse, on every page. The game must neither warn nor crash.

SW_MONKEY_EVENTS and SW_MONKEY_SEED choose a longer or another run.
"""
import os
import random
import re
import subprocess
import unittest

import portal
from desktop import LEAKY_TOOLKIT, GameTest, extents, xdotool

EVENTS = int(os.environ.get("SW_MONKEY_EVENTS", 1000))
SEED = int(os.environ.get("SW_MONKEY_SEED", 1))
EVENTS_PER_BATCH = 25
BATCHES_PER_VISIT = 4

CLICK = ("click", "--delay", 15)
HEADER_HEIGHT = 55
WINDOW_BUTTONS = ("Minimize", "Maximize", "Close")
SIZES = [(1000, 700), (1000, 700), (760, 520), (380, 700)]
KEYS = (["Up", "Right", "Down", "Left"] * 6 + ["Tab", "Return", "space"] * 2
        + "a b c d e f g h m n p r s t w x y z 1 2 3 4 5 plus minus bracketleft bracketright comma "
        "period Home End Prior Next BackSpace Delete Escape shift+Tab shift+Up shift+Left F10 "
        "ctrl+z ctrl+y ctrl+c ctrl+v ctrl+a ctrl+f ctrl+o ctrl+s ctrl+Return".split())
CLICKABLE = ("push button", "toggle button", "check box", "radio button", "menu item", "list item",
             "table cell", "page tab", "combo box", "slider")

# GTK 4.8 warns about itself when clicks race a popover's grab, and when a label's one letter is
# narrower than an ellipsis. Any other output fails the test.
GTKS_OWN_WARNINGS = re.compile(r"\n.*Gtk-WARNING.*(Broken accounting of active state"
                               r"|GtkLabel .* natural size must be >= min size).*\n")

LEVEL = {"title": "<b>&", "map": ["S..A.", ".#T..", "A...A"]}
PACK = {"format": 1, "id": "monkey", "title": "Monkey",
        "levels": [LEVEL, {"map": [">S.A"]}, {"map": ["S#A"]}, {"map": ["S..A"], "maxSteps": 1}]}
REPLAY = {"format": 1, "kind": "puzzle", "level": LEVEL, "moves": "RRRRDDLLU"}


class Monkey(GameTest):
    def visits(self, game):
        def launch(argument):
            return lambda: game.open_from_outside(argument)

        return [launch(self.write("level.json", LEVEL)), launch(self.write("pack.json", PACK)),
                launch(self.write("replay.json", REPLAY)), lambda: game.show("editor"),
                launch("--classic"), lambda: game.show("replays"), launch("--meadow"),
                lambda: game.show(self.random.choice(["daily", "random", "statistics"])),
                lambda: game.key(*["alt+Left"] * 20),
                lambda: game.key(self.random.choice(["ctrl+comma", "F1", "ctrl+question"]))]

    def controls(self, frame):
        """The middles of the controls that are in view."""
        size = extents(frame)
        boxes = [extents(node) for node in self.game.find_all(root=frame)
                 if node.getRoleName() in CLICKABLE and node.name not in WINDOW_BUTTONS]
        return [(box.x + box.width // 2 + 5, box.y + box.height // 2 + 5) for box in boxes
                if box.width > 0 and 0 <= box.x < size.width - 130
                or box.width > 0 and HEADER_HEIGHT < box.y < size.height - box.height]

    def event(self, size, controls):
        """One key, click, drag or turn of the wheel, as arguments for xdotool."""
        def move(x, y):
            return ["mousemove", x, y]  # with no window manager, every window is at the top left

        def somewhere():
            return move(self.random.randrange(15, size.width - 15),
                        self.random.randrange(HEADER_HEIGHT, size.height - 15))

        roll = self.random.random()
        if roll < 0.55:
            return ["key", self.random.choice(KEYS)]
        if roll < 0.75 and controls:
            return [*move(*self.random.choice(controls)), *CLICK, 1]
        if roll < 0.93:
            return [*somewhere(), *CLICK, self.random.choice([1, 1, 1, 1, 3, 4, 5])]
        return [*somewhere(), "mousedown", 1, *somewhere(), "sleep", 0.02, "mouseup", 1]

    def batch(self):
        game = self.game

        def survey():
            frame = game.application[game.application.childCount - 1]
            # About is all libadwaita's, and later versions object to a row activated twice.
            if frame.name == "About":
                return self.close_dialogs()
            return game.windows()[-1], extents(frame), self.controls(frame)

        window, size, controls = game.wait(survey, "the game to answer")
        events = [self.event(size, controls) for _ in range(EVENTS_PER_BATCH)]
        # A dialog may have closed since the survey, and then cannot take the focus.
        subprocess.run(["xdotool", "windowfocus", str(window)], capture_output=True)
        xdotool(*(word for event in events for word in event))
        return len(events)

    def close_dialogs(self):
        game = self.game

        def alone():
            top = game.windows()[-1]
            for event in (["windowfocus", str(top)], ["key", "Escape"]):
                subprocess.run(["xdotool", *event], capture_output=True)
            return game.windows() == [game.window]

        game.wait(alone, "the dialogs to close")
        game.focus()

    def pick_file(self, method):
        if method == "SaveFile":
            return self.home / f"saved-{self.random.randrange(5)}.json"
        return self.random.choice(sorted(self.home.glob("*.json")))

    def test_monkey(self):
        self.random = random.Random(SEED)
        # In GTK's own chooser the monkey would be loose in the file system.
        self.bus = portal.serve(self.pick_file)
        self.game = game = self.start(env={**LEAKY_TOOLKIT, **portal.ENV,
                                           "G_DEBUG": "fatal-criticals"})
        game.ignored = GTKS_OWN_WARNINGS
        visits = self.visits(game)
        sent = turn = 0
        while sent < EVENTS:
            self.close_dialogs()
            xdotool("windowsize", game.window, *self.random.choice(SIZES))
            visits[turn % len(visits)]()
            turn += 1
            sent += sum(self.batch() for _ in range(BATCHES_PER_VISIT))
            self.assertEqual(game.output(), "", f"after {sent} events")
        self.close_dialogs()
        self.assertGreaterEqual(turn, len(visits))
        game.quit()


if __name__ == "__main__":
    unittest.main()
