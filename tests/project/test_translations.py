"""Every string is offered for translation, and every translation is complete."""
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(os.environ["SW_SOURCE_ROOT"])
BUILD = Path(os.environ["SW_BUILD_ROOT"])
LISTED = (ROOT / "po/POTFILES").read_text().split()
LANGUAGES = (ROOT / "po/LINGUAS").read_text().split()

MARKS = {"src/**/*.[ch]": r"\b(_|N_|C_|NC_|ngettext|g_dngettext) ?\(",
         "ui/**/*.ui": 'translatable="yes"', "data/*.in": "."}
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3", "g_dpgettext2:2c,3"]
SHOWN_PROPERTIES = "label|title|subtitle|tooltip-text|placeholder-text|description|heading"


class Translations(unittest.TestCase):
    def check(self, *command):
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_the_list_of_files_is_exact(self):
        self.assertEqual(set(LISTED), {
            str(path.relative_to(ROOT)) for pattern, mark in MARKS.items()
            for path in ROOT.glob(pattern) if re.search(mark, path.read_text())})

    def test_templates_mark_their_words(self):
        unmarked = rf'<(?:property|attribute) name="(?:{SHOWN_PROPERTIES})">[^<]*[A-Za-z]{{2}}'
        self.assertEqual([], [(path.name, found) for path in ROOT.glob("ui/**/*.ui")
                              for found in re.findall(unmarked, path.read_text())])

    def test_every_language_is_complete(self):
        self.assertIn("zh_CN", LANGUAGES)
        with tempfile.NamedTemporaryFile(suffix=".pot") as template:
            self.check("xgettext", "--from-code=UTF-8", "--output", template.name,
                       *(f"--keyword={keyword}" for keyword in KEYWORDS), *LISTED,
                       BUILD / "po/level-texts.h")
            for language in LANGUAGES:
                self.check("msgfmt", "--check-format", "--output-file=/dev/null",
                           f"po/{language}.po")
                self.check("msgcmp", f"po/{language}.po", template.name)


if __name__ == "__main__":
    unittest.main()
