"""snakewise-cli convert."""
import json
import unittest

from cli import SAMPLE_LEVEL, CliTest


class ConvertTest(CliTest):
    def convert(self, content, form):
        return self.cli("convert", "-", "--to", form, stdin=content).stdout

    def test_level_there_and_back(self):
        with_map = json.loads(self.convert(SAMPLE_LEVEL, "map"))
        self.assertEqual(with_map["maxSteps"], 9)
        self.assertEqual(with_map["map"][1], ". S . . . . . .")
        self.assertEqual(json.loads(self.convert(with_map, "json")), SAMPLE_LEVEL)

    def test_bare_map_only_where_nothing_is_lost(self):
        rows = ["S . A", ". . .", ". . #"]
        self.assertEqual(self.convert({"map": rows}, "MAP"), "\n".join(rows) + "\n")
        for extra in [{"startDir": "up"}, {"wrap": True}, {"maxSteps": 5}, {"title": "蛇"}]:
            level = {"map": rows, **extra}
            self.assertEqual(json.loads(self.convert(level, "map")), level)

    def test_bare_list_becomes_a_pack(self):
        self.assertEqual(json.loads(self.convert([SAMPLE_LEVEL], "json")),
                         {"format": 1, "levels": [SAMPLE_LEVEL]})

    def test_replay_stays_a_replay(self):
        replay = {"format": 1, "kind": "puzzle", "level": SAMPLE_LEVEL, "moves": "DD", "undos": 2,
                  "hints": 1, "date": "2026-03-31T18:05:00Z"}
        self.assertEqual(json.loads(self.convert(self.convert(replay, "map"), "json")), replay)

    def test_needs_a_form(self):
        self.assert_refused("--to needs one of: json, map", "convert", "-")
        self.assert_refused("--to needs one of: json, map", "convert", "-", "--to", "xml")


if __name__ == "__main__":
    unittest.main()
