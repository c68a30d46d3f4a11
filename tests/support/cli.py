"""Runs snakewise-cli in a scratch folder, for the tests of its commands."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(os.environ["SW_BUILD_ROOT"]).resolve() / "src/cli/snakewise-cli"
TIMEOUT = 240

# It needs 10 steps and allows 9.
SAMPLE_LEVEL = {
    "cols": 8, "rows": 8, "start": {"y": 1, "x": 1}, "startDir": "right", "maxSteps": 9,
    "walls": [{"y": 2, "x": 4}], "spikes": [{"y": 4, "x": 4}],
    "apples": [{"y": 3, "x": 1}, {"y": 6, "x": 6}],
}


def to_bytes(content):
    """Bytes stay as they are, text becomes UTF-8, and anything else becomes JSON."""
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content)).encode()


class CliTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, content):
        (self.folder / name).write_bytes(to_bytes(content))
        return name

    def cli(self, *arguments, stdin=b"", status=0, env=None, **streams):
        """Checks the exit status, and gives the finished process with its output as text."""
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
        done = subprocess.run([PROGRAM, *arguments], input=to_bytes(stdin), cwd=self.folder,
                              env={**os.environ, **(env or {})}, timeout=TIMEOUT, **streams)
        done.stdout, done.stderr = (done.stdout or b"").decode(), (done.stderr or b"").decode()
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def cli_json(self, command, *arguments, **options):
        """The objects that a command prints with --json."""
        output = self.cli(command, "--json", *arguments, **options).stdout
        return [json.loads(line) for line in output.splitlines()]

    def assert_refused(self, pattern, *arguments, **options):
        """Exit status 2, no output, and one line on standard error that matches."""
        done = self.cli(*arguments, status=2, **options)
        self.assertEqual(done.stdout, "")
        self.assertEqual(len(done.stderr.splitlines()), 1, done.stderr)
        self.assertRegex(done.stderr, pattern)
