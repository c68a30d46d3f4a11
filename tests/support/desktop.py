"""Drives the real game as a player would: real keys and clicks, read back through AT-SPI.

Run under tests/support/with-display. Widgets are found by their accessible names.
"""
import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
import warnings
from pathlib import Path

from PIL import Image

# Fatal warnings are for the game. The AT-SPI client warns whenever it meets a game that is still
# starting or already leaving, and GLib reads this variable as it loads.
os.environ.pop("G_DEBUG", None)

import pyatspi  # noqa: E402
from gi.repository import GLib  # noqa: E402

GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)

BUILD = Path(os.environ["SW_BUILD_ROOT"])
SOURCE = Path(os.environ["SW_SOURCE_ROOT"])
PROGRAM = BUILD / "src/app/snakewise"
GTK_VERSION = next(tuple(map(int, library["version"].split(".")))
                   for library in json.loads(
                       (BUILD / "meson-info/intro-dependencies.json").read_text())
                   if library["name"] == "gtk4")

PATIENCE = int(os.environ.get("SW_PATIENCE", 60))  # seconds
MAX_CELL_SIZE = 120
ARROWS = {"U": "Up", "R": "Right", "D": "Down", "L": "Left"}

# GTK 4.8 leaks in its file chooser, on each drop and on each read of the X11 clipboard, with no
# symbol to suppress. Runs that use those keep every other check of the sanitizers.
LEAKY_TOOLKIT = {"LSAN_OPTIONS": "detect_leaks=0"}

NO_GL = {"GDK_DISABLE": "gl"} if GTK_VERSION >= (4, 16) else {"GDK_DEBUG": "gl-disable"}

# GLib abandons its table of quarks on purpose when it outgrows it. This matches a report of that
# block and nothing else.
QUARK_TABLE_REPORT = re.compile(
    r"\s*=+\n==\d+==ERROR: LeakSanitizer: detected memory leaks\s+"
    r"Direct leak of 16384 byte\(s\) in 1 object\(s\).*\n.*malloc.*\n.* in g_malloc .*\s+"
    r"SUMMARY: AddressSanitizer: 16384 byte\(s\) leaked in 1 allocation\(s\)\.\s*")

# Tests name roles as GTK 4.8 does. Later versions tell these apart.
OLDER_ROLES = {"toggle button": "push button", "switch": "check box",
               "radio button": "check box", "grouping": "panel"}


def preload_env():
    """Newer GTK needs tests/e2e/preload, which the build names in SW_PRELOAD.

    Mesa's driver keeps a block in a static variable, which looks leaked once the driver has been
    unloaded. Preloading it keeps it there, so that no real leak has to be suppressed with it."""
    libraries = os.environ.get("SW_PRELOAD", "").split()
    env = {}
    if "address" in os.environ.get("SW_SANITIZERS", ""):
        libraries += map(str, Path("/usr/lib").glob("*/dri/swrast_dri.so"))
        env["ASAN_OPTIONS"] = "verify_asan_link_order=0"
    return {**env, "LD_PRELOAD": " ".join(libraries)} if libraries else env


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], check=True, capture_output=True,
                          text=True, timeout=PATIENCE).stdout


def descendants(node):
    yield node
    for child in node:
        if child is not None:
            yield from descendants(child)


def has_role(node, role):
    found = node.getRoleName()
    return role in (found, OLDER_ROLES.get(found))


def extents(node):
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


class Game:
    """One run of the game. Runs that share a `home` share their settings and progress."""

    def __init__(self, *arguments, home, env=None, program=PROGRAM, **popen):
        self.home = Path(home)
        self.ignored = ""  # a pattern for output that does not count
        self.log = tempfile.TemporaryFile("a+", errors="replace")
        self.env = {**os.environ, "HOME": str(home), "G_DEBUG": "fatal-warnings",
                    **preload_env(), **(env or {})}
        self.process = subprocess.Popen([program, *map(str, arguments)], env=self.env, cwd=home,
                                        stdout=self.log, stderr=self.log, **popen)
        self.application = self.wait(self._find_application, "the game on the accessibility bus")
        self.window = self.wait(self.windows, "the window")[0]
        # With no window manager, newer GTK puts a right-to-left window left of the screen.
        if self._geometry()["X"] < 0:
            xdotool("windowmove", "--sync", self.window, 0, 0)
        self.focus()

    def _find_application(self):
        for application in pyatspi.Registry.getDesktop(0):
            try:
                if application.get_process_id() == self.process.pid and application.childCount:
                    application.set_cache_mask(pyatspi.cache.NONE)
                    return application
            except (GLib.Error, AttributeError):
                continue  # an earlier run that is just leaving the bus
        return None

    def _geometry(self):
        lines = xdotool("getwindowgeometry", "--shell", self.window).split()
        return {name: int(value) for name, value in (line.split("=") for line in lines)}

    def output(self):
        self.log.seek(0)
        return re.sub(self.ignored, "", self.log.read())

    def wait(self, condition, what="a condition"):
        """Polls until `condition` gives something true, and returns that."""
        deadline = time.monotonic() + PATIENCE
        while True:
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                if result := condition():
                    return result
            except (GLib.Error, IndexError, NotImplementedError):
                pass  # a widget went away while it was being read
            if self.process.poll() is not None:
                raise AssertionError(f"the game ended while waiting for {what}:\n{self.output()}")
            if time.monotonic() > deadline:
                raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
            time.sleep(0.03)

    def windows(self):
        """The X ids of the game's windows that are on the screen, oldest first."""
        found = subprocess.run(["xdotool", "search", "--all", "--onlyvisible", "--pid",
                                str(self.process.pid), "--name", "."],
                               capture_output=True, text=True).stdout
        return sorted(map(int, found.split()))

    def focus(self, window=None):
        """With no window manager, nothing else hands the focus to a window."""
        xdotool("windowfocus", "--sync", window or self.window)

    def focus_dialog(self):
        """Waits for a dialog and gives it the keyboard. `close_dialog` hands it back."""
        self.focus(self.wait(lambda: self.windows()[1:], "a dialog")[-1])

    def close_dialog(self, *keys):
        """Presses `keys`, if any, and waits until the main window is alone again."""
        if keys:
            self.key(*keys)
        self.wait(lambda: self.windows() == [self.window], "the dialog to close")
        self.focus()

    def agree(self, verb):
        """Answers a dialog with the mnemonic of its button, which GTK 4.8 names twice over."""
        self.find(lambda name: f" {name}".endswith(f" {verb}"), "push button")
        self.focus_dialog()
        self.close_dialog(f"alt+{verb[0].lower()}")

    def choose_file(self, path):
        """Answers the file chooser. The path goes in whole, since GTK 4.22 fails an assertion of
        its own when typing outruns the entry's completion."""
        self.focus_dialog()
        chooser = self.windows()[-1]
        # Once the chooser has gone, a late Return goes to the window under the pointer.
        xdotool("mousemove", 9999, 9999)
        self.key("ctrl+l")
        entry = self.wait(lambda: [node for node in self.find_all(None, "text", self.application[1])
                                   if node.getState().contains(pyatspi.STATE_FOCUSED)], "the entry")
        entry[-1].queryEditableText().setTextContents(str(path))
        # The chooser ignores Return until it has looked at the path.
        self.wait(lambda: chooser not in self.windows() or self.key("Return", delay=500), "a file")
        self.focus()

    def resize(self, width, height):
        xdotool("windowsize", "--sync", self.window, width, height)
        self.wait(lambda: abs(extents(self.application[0]).width - width) <= 12, "the new size")

    def find_all(self, name=None, role=None, root=None):
        """`name` is a whole accessible name, or a function that tests one."""
        fits = name if callable(name) else lambda text: name in (None, text)
        return [node for node in descendants(root or self.application)
                if fits(node.name) and (role is None or has_role(node, role))]

    def find(self, name=None, role=None, root=None):
        """Waits for a widget. Of several it takes the last, which is the topmost."""
        return self.wait(lambda: self.find_all(name, role, root),
                         lambda: f"{name!r} ({role}) among {self.texts()}")[-1]

    def gone(self, name, role=None):
        self.wait(lambda: self.find_all(name, role) == [], f"{name!r} to go")

    def texts(self):
        return [node.name for node in self.find_all(role="label")]

    def see(self, text):
        """Waits for a label that holds `text`."""
        return self.find(lambda name: text in name, "label")

    def describes(self, text, name="Board"):
        """Waits until a widget's accessible description holds `text`, and returns all of it."""
        node = self.find(name)
        return self.wait(lambda: text in (found := node.description) and found,
                         lambda: f"{text!r} in {node.description!r}")

    def is_sensitive(self, name):
        return self.find(name, "push button").getState().contains(pyatspi.STATE_SENSITIVE)

    def key(self, *keys, delay=12):
        xdotool("key", "--delay", delay, *keys)

    def let_keys_repeat(self):
        """Gives a held key time to do what it must not: the only way to see nothing happen."""
        time.sleep(1)

    def open_from_outside(self, *arguments):
        """A second launch, which hands its arguments to this one and ends."""
        subprocess.run([PROGRAM, *arguments], env=self.env, check=True, timeout=PATIENCE)

    def show(self, page):
        """Opens a page by its name, through the window's action on the session bus."""
        subprocess.run(["gdbus", "call", "--session", "--dest", "org.snakewise.Snakewise",
                        "--object-path", "/org/snakewise/Snakewise/window/1", "--method",
                        "org.gtk.Actions.Activate", "show", f"[<'{page}'>]", "{}"],
                       check=True, capture_output=True, timeout=PATIENCE)

    def type(self, text):
        xdotool("type", "--", text)

    def moves(self, letters, delay=12):
        self.key(*(ARROWS[letter] for letter in letters), delay=delay)

    def press(self, name, role="push button"):
        """Activates a button or menu item through AT-SPI, as a screen reader does."""
        def act():
            nodes = [node for node in self.find_all(name, role)
                     if node.getState().contains(pyatspi.STATE_SENSITIVE)]
            return nodes and nodes[-1].queryAction().doAction(0)

        self.wait(act, lambda: f"to press {name!r} among {self.texts()}")

    def settled_extents(self, node):
        """A widget's place in the X window, once it has one that has stopped changing."""
        seen = []

        def read():
            seen.append(tuple(extents(node)))
            return seen[-1][2] > 0 and seen[-2:-1] == seen[-1:]

        self.wait(read, "the layout to settle")
        x, y, width, height = seen[-1]
        border = (self._geometry()["WIDTH"] - extents(self.application[0]).width) // 2
        return x + border, y + border, width, height

    def point(self, x, y):
        xdotool("mousemove", "--window", self.window, int(x), int(y))

    def click(self, name, role="push button", button=1):
        """A real click in the middle of a widget of the main window, given by name or as a node."""
        node = self.find(name, role) if isinstance(name, str) or callable(name) else name
        x, y, width, height = self.settled_extents(node)
        self.point(x + width / 2, y + height / 2)
        xdotool("click", button)

    def grid(self, rows, cols, name="Board"):
        return Grid(self, self.settled_extents(self.find(name)), rows, cols)

    def screenshot(self, path=None):
        """The main window as an RGB image, also written to `path` if one is given."""
        with tempfile.NamedTemporaryFile(suffix=".ppm") as file:
            subprocess.run(["import", "-depth", "8", "-window", str(self.window), file.name],
                           check=True, timeout=PATIENCE)
            image = Image.open(file.name).convert("RGB")
        if path:
            image.save(path)
        return image

    def quit(self):
        """Ends the game as the desktop would, and checks that it left cleanly and silently."""
        if self.log.closed:
            return
        self.process.send_signal(signal.SIGTERM)
        try:
            status = self.process.wait(PATIENCE)
            output = self.output()
            assert (status, output) == (0, "") or QUARK_TABLE_REPORT.fullmatch(output), (
                f"status {status}:\n{output}")
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.log.close()


class Grid:
    """The pointer on a board's cells, by the layout rule in src/widgets/board.h."""

    def __init__(self, game, area, rows, cols):
        x, y, width, height = area
        self.game = game
        self.size = max(1, min(width // (cols + 1), height // (rows + 1), MAX_CELL_SIZE))
        self.left = x + (width - cols * self.size) // 2
        self.top = y + (height - rows * self.size) // 2

    def centre(self, y, x):
        return self.left + int((x + 0.5) * self.size), self.top + int((y + 0.5) * self.size)

    def hover(self, y, x):
        self.game.point(*self.centre(y, x))

    def click(self, y, x, button=1):
        self.hover(y, x)
        xdotool("click", button)

    def drag(self, *cells, button=1):
        self.hover(*cells[0])
        xdotool("mousedown", button)
        for cell in cells[1:]:
            self.hover(*cell)
            time.sleep(0.05)  # or GTK merges the motions, and cuts the corners
        xdotool("mouseup", button)


class GameTest(unittest.TestCase):
    """Gives each test an empty home folder, and checks that every run ends cleanly."""

    def setUp(self):
        warnings.filterwarnings("ignore", category=DeprecationWarning, module="pyatspi")
        self.home = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.home, ignore_errors=True)

    def start(self, *arguments, **options):
        game = Game(*arguments, home=self.home, **options)
        self.addCleanup(game.quit)
        return game

    def write(self, name, content):
        """Writes text as it is, and anything else as JSON."""
        path = self.home / name
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return path
