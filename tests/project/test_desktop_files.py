"""What `meson install` puts on a desktop is valid, and matches the programs."""
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ["SW_SOURCE_ROOT"])
BUILD = Path(os.environ["SW_BUILD_ROOT"])
APP_ID = "org.snakewise.Snakewise"
CLI = BUILD / "src/cli/snakewise-cli"
GAME = BUILD / "src/app/snakewise"


def run(*command, **options):
    done = subprocess.run(command, check=True, capture_output=True, text=True, **options)
    return done.stdout + done.stderr


def commands():
    return re.findall(r"^  ([a-z]+)  ", run(CLI, "--help"), re.MULTILINE)


def complete(*words):
    script = ('. "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _snakewise "$1"; '
              'echo "${COMPREPLY[@]}"')
    return run("bash", "-c", script, "bash", SOURCE / "data/completion.bash", *words).split()


class DesktopFiles(unittest.TestCase):
    def test_desktop_file(self):
        self.assertEqual(run("desktop-file-validate", BUILD / f"data/{APP_ID}.desktop"), "")

    def test_metainfo(self):
        self.assertIn("successful", run("appstreamcli", "validate", "--no-net",
                                        BUILD / f"data/{APP_ID}.metainfo.xml"))

    def test_only_our_json_is_claimed(self):
        with tempfile.TemporaryDirectory() as folder:
            packages = Path(folder, "mime/packages")
            packages.mkdir(parents=True)
            (packages / "game.xml").write_text((SOURCE / f"data/{APP_ID}.mime.xml").read_text())
            run("update-mime-database", packages.parent)
            for name, expected in [("a.snakewise.json", "application/x-snakewise+json"),
                                   ("a.json", "application/json")]:
                Path(folder, name).write_text("{}")
                info = run("gio", "info", "-a", "standard::content-type", Path(folder, name),
                           env={**os.environ, "XDG_DATA_HOME": folder, "GIO_USE_VFS": "local"})
                self.assertIn(f"content-type: {expected}\n", info)

    def test_manual_pages_name_every_command_and_option(self):
        for page, helps in [("snakewise.6", [(GAME,)]),
                            ("snakewise-cli.6", [(CLI, name) for name in commands()])]:
            path = SOURCE / "data/man" / page
            self.assertEqual(run("groff", "-man", "-ww", "-z", path), "")
            text = path.read_text().replace("\\-", "-")
            for command in helps:
                for word in [*command[1:], *re.findall(r"--[a-z-]+", run(*command, "--help"))]:
                    self.assertIn(word, text)

    def test_completion(self):
        self.assertEqual(complete(CLI, ""), sorted(commands()))
        self.assertEqual(complete(CLI, "so"), ["solve"])
        self.assertEqual(complete(CLI, "solve", "--t"), ["--time-limit"])
        self.assertEqual(complete(CLI, "convert", "--to", ""), ["json", "map"])
        self.assertEqual(complete(GAME, "--c"), ["--classic"])

    def test_versions_agree(self):
        version = run(GAME, "--version").split()[-1]
        self.assertIn(f'<release version="{version}"',
                      (BUILD / f"data/{APP_ID}.metainfo.xml").read_text())
        self.assertIn(f"({version})", (SOURCE / "data/debian/changelog").read_text())
        self.assertIn(f"## {version}", (SOURCE / "CHANGELOG.md").read_text())


if __name__ == "__main__":
    unittest.main()
