"""snakewise-cli render."""
import unittest
from xml.etree import ElementTree

from PIL import Image, ImageChops

from cli import SAMPLE_LEVEL, CliTest

SMALL_LEVEL = {"map": ["S..", "..A"]}


class RenderTest(CliTest):
    def picture(self, content, *options):
        done = self.cli("render", "-", "-o", "out.png", *options, stdin=content)
        self.assertEqual(done.stdout + done.stderr, "")
        with Image.open(self.folder / "out.png") as image:
            return image.convert("RGB")

    def changed_area(self, one, other):
        return ImageChops.difference(one, other).getbbox()

    def test_cells_are_where_the_level_puts_them(self):
        image = self.picture(SMALL_LEVEL, "--cell-size", "40")
        self.assertEqual(image.size, (160, 120))
        red, green, blue = image.getpixel((120, 82))
        self.assertGreater(red, max(green, blue) + 60)

    def test_dark(self):
        self.assertGreater(min(self.picture(SMALL_LEVEL).getpixel((0, 0))), 200)
        self.assertLess(max(self.picture(SMALL_LEVEL, "--dark").getpixel((0, 0))), 80)

    def test_route_is_drawn_past_the_limit(self):
        nine = self.picture(SAMPLE_LEVEL, "--moves", "DDDDDRRRR")
        ten = self.picture(SAMPLE_LEVEL, "--moves", "ddddd rrrrr")
        self.assertIsNotNone(self.changed_area(nine, ten))

    def test_replay_brings_its_route(self):
        replay = self.picture({"kind": "puzzle", "level": SMALL_LEVEL, "moves": "RD"})
        self.assertIsNone(self.changed_area(replay, self.picture(SMALL_LEVEL, "--moves", "RD")))
        self.assertIsNotNone(self.changed_area(replay, self.picture(SMALL_LEVEL)))

    def test_one_level_of_a_pack(self):
        chosen = self.picture([SAMPLE_LEVEL, SMALL_LEVEL], "--level", "2")
        self.assertIsNone(self.changed_area(chosen, self.picture(SMALL_LEVEL)))

    def test_each_title_is_under_its_own_board(self):
        plain = self.picture([SMALL_LEVEL] * 4)
        for title in ["贪吃蛇", "<b>&", "long " * 500]:
            titled = self.picture([SMALL_LEVEL] * 3 + [{**SMALL_LEVEL, "title": title}])
            left, top, _, _ = self.changed_area(plain, titled)
            self.assertGreaterEqual(left, plain.width / 2)
            self.assertGreater(top, plain.height * 0.8)

    def test_a_line_break_in_a_title_is_a_space(self):
        broken, plain = (self.picture([{**SMALL_LEVEL, "title": title}] * 2)
                         for title in ["a\r\nb", "a b"])
        self.assertIsNone(self.changed_area(broken, plain))

    def test_svg_is_vectors_whatever_the_titles(self):
        pack = {"title": "</svg><script>", "levels": [{**SMALL_LEVEL, "title": "<&\x01"}]}
        self.cli("render", "-", "-o", "蛇.SVG", stdin=pack, env={"LC_ALL": "C"})
        tags = {node.tag.split("}")[1] for node in ElementTree.parse(self.folder / "蛇.SVG").iter()}
        self.assertIn("path", tags)
        self.assertFalse(tags & {"script", "image"})

    def test_refusals_leave_the_old_picture(self):
        self.write("out.png", "old")
        pack = self.write("pack", [SAMPLE_LEVEL] * 9)
        for pattern, options in [
            ("Move 2, “U”.*edge", ["--level", "1", "--moves", "UU"]),
            ("Choose it with --level", ["--moves", "D"]),
            ("from 1 to 9", ["--level", "0"]),
            ("from 2 to 512", ["--cell-size", "0"]),
            ("smaller --cell-size", ["--cell-size", "512"]),
        ]:
            self.assert_refused(pattern, "render", pack, "-o", "out.png", *options)
        self.assertEqual((self.folder / "out.png").read_text(), "old")

    def test_bad_destinations(self):
        self.assert_refused(".png or .svg", "render", "-")
        self.assert_refused(".png or .svg", "render", "-", "-o", "out.jpg")
        self.assert_refused("no/out.png could not be written", "render", "-", "-o", "no/out.png",
                            stdin=SMALL_LEVEL)


if __name__ == "__main__":
    unittest.main()
