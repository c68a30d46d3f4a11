"""For the buttons of the browser, whose names are also those of a label inside them."""


def tile_says(game, name, text):
    """Waits until the button's accessible description holds `text`."""
    button = game.find(name, "push button")
    game.wait(lambda: text in button.description, lambda: f"{text!r} in {button.description!r}")
