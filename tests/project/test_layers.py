"""Includes go one way only, and every file is part of the build."""
import os
import re
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

ROOT = Path(os.environ["SW_SOURCE_ROOT"])
SOURCES = sorted((ROOT / "src").rglob("*.[ch]"))

BELOW_GTK = {"core", "solver", "design", "arcade", "formats", "render", "model"}
MAY_USE = {
    "core": set(),
    "solver": {"core"},
    "design": {"core", "solver"},
    "arcade": {"core"},
    "formats": {"core", "arcade"},
    "render": {"core", "arcade"},
    "model": BELOW_GTK,
    "cli": BELOW_GTK,
    "widgets": BELOW_GTK,
    "app": BELOW_GTK | {"widgets"},
}


def layer_of(path):
    return path.relative_to(ROOT / "src").parts[0]


def includes(path, opening):
    return re.findall(rf'^#include {opening}([^">]+)', path.read_text(), re.MULTILINE)


class Layers(unittest.TestCase):
    def test_includes_name_a_lower_layer(self):
        self.assertGreater(len(SOURCES), 100)
        self.assertEqual([], [
            (str(path), name) for path in SOURCES for name in includes(path, '"')
            if name != "config.h"
            and name.split("/")[0] not in MAY_USE[layer_of(path)] | {layer_of(path)}])

    def test_only_the_top_layers_see_the_toolkit(self):
        self.assertEqual([], [
            (str(path), name) for path in SOURCES for name in includes(path, "<")
            if re.match("gtk|gdk|adwaita|epoxy", name)
            and layer_of(path) not in ("widgets", "app")])

    def test_pages_do_not_include_one_another(self):
        self.assertEqual([], [
            (str(path), name) for path in SOURCES for name in includes(path, '"')
            if name.endswith("-page.h") and path.name != "pages.c"
            and Path(name).stem != path.stem])

    def test_no_flow_box(self):
        """It can hang the game: see widgets/tile-box.h."""
        self.assertEqual([], [str(path) for path in [*SOURCES, *ROOT.glob("ui/**/*.ui")]
                              if re.search('"GtkFlowBox"|(?i:flow_box)', path.read_text())])

    def test_every_source_and_test_is_built(self):
        for folder, pattern in [*((f"src/{layer}", "**/*.c") for layer in MAY_USE),
                                ("tests", "*/test[-_]*.*"), ("tests/bench", "bench[-_]*")]:
            listed = (ROOT / folder / "meson.build").read_text()
            for path in (ROOT / folder).glob(pattern):
                self.assertIn(f"'{path.relative_to(ROOT / folder)}'", listed)

    def test_every_resource_is_built_in(self):
        for folder in (ROOT / "ui", ROOT / "levels"):
            index = folder / f"{folder.name}.gresource.xml"
            present = {str(path.relative_to(folder)) for path in folder.rglob("*.*")}
            self.assertEqual({file.text for file in ElementTree.parse(index).iter("file")},
                             present - {index.name, "meson.build"})


if __name__ == "__main__":
    unittest.main()
