"""Both programs in Simplified Chinese, under a real Chinese locale."""
import json
import os
import re
import subprocess
import tempfile
import unittest

from desktop import BUILD, GameTest, xdotool

FIELD = {"title": "田野", "map": ["S...A", ".#T..", "....A"]}
CHINESE = {"LC_ALL": "zh_CN.UTF-8"}


def setUpModule():
    """Few machines have the locale installed, so the tests compile their own."""
    folder = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(folder.cleanup)
    subprocess.run(["localedef", "-i", "zh_CN", "-f", "UTF-8", f"{folder.name}/zh_CN.UTF-8"],
                   check=True)
    CHINESE["LOCPATH"] = folder.name


class Window(GameTest):
    def assert_no_english(self, game):
        words = re.findall(r"[A-Za-z]{2,}", " ".join(game.texts()))
        self.assertEqual(set(words) - {"Snakewise"}, set())

    def test_win_the_first_level(self):
        game = self.start(env=CHINESE)
        game.see("一直向前")
        game.see("你不动，一切都不动。")
        game.describes("第 0 步", "棋盘")
        game.moves("RRRR")
        game.describes("4 步通关，3 星", "棋盘")
        game.see("完美！")
        self.assert_no_english(game)
        game.click("返回")
        game.see("更多玩法")
        self.assert_no_english(game)

    def test_lose_and_read_the_reason(self):
        game = self.start(self.write("关卡.json", FIELD), env=CHINESE)
        game.describes("第 0 步，限 10 步，还剩 2 个苹果。蛇头在第 1 行第 1 列", "棋盘")
        game.moves("RRD")
        game.see("蛇一头撞在了尖刺上。")
        game.click("复盘")
        game.describes("这一步会碰到尖刺。", "棋盘")
        self.assert_no_english(game)

    def test_a_tooltip_is_one_line(self):
        game = self.start(env=CHINESE)
        x, y, width, height = game.settled_extents(game.find("主菜单"))
        game.point(x + width / 2, y + height / 2)
        tooltip = game.wait(lambda: game.windows()[1:], "the tooltip")[0]

        def is_wide():
            size = dict(line.split("=") for line in
                        xdotool("getwindowgeometry", "--shell", tooltip).split())
            return int(size["WIDTH"]) > int(size["HEIGHT"])

        game.wait(is_wide, "a tooltip that is wider than it is high")


class CommandLine(GameTest):
    def cli(self, *arguments, level=FIELD):
        return subprocess.run([BUILD / "src/cli/snakewise-cli", *arguments],
                              input=json.dumps(level), env={**os.environ, **CHINESE},
                              capture_output=True, encoding="utf-8")

    def test_results_help_and_errors(self):
        self.assertIn("关卡“田野”：6 步通关：RRRRDD", self.cli("solve", "-").stdout)
        self.assertIn("求出每关通关所需的最少步数", self.cli("--help").stdout)
        self.assertIn("没有苹果。", self.cli("solve", "-", level={"map": ["S.."]}).stderr)

    def test_what_programs_read_is_not_translated(self):
        result = json.loads(self.cli("solve", "--json", "-").stdout)
        self.assertEqual((result["status"], result["moves"]), ("optimal", "RRRRDD"))


if __name__ == "__main__":
    unittest.main()
