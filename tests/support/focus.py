"""Where the keyboard focus is, and where Tab takes it."""
from desktop import pyatspi


def focused(game):
    return game.wait(lambda: [node for node in game.find_all()
                              if node.getState().contains(pyatspi.STATE_FOCUSED)], "the focus")[-1]


def tab(game, key="Tab"):
    """Goes to the next stop, and returns it."""
    before = focused(game)
    game.key(key)
    return game.wait(lambda: {focused(game)} - {before}, "the focus to move").pop()


def tab_stops(game, key="Tab"):
    """The names of the stops in one round, which ends where it began."""
    stops = [focused(game)]
    while stops[-1] not in stops[:-1]:
        stops.append(tab(game, key))
    return [node.name for node in stops[1:]]
