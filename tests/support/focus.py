"""Where the keyboard focus is, and where Tab takes it."""
from desktop import pyatspi


def focused(game):
    return game.wait(lambda: [node for node in game.find_all()
                              if node.getState().contains(pyatspi.STATE_FOCUSED)], "the focus")[-1]


def tab_stops(game, key="Tab"):
    """The names of the stops in one round, which ends where it began."""
    stops = [focused(game)]
    while stops[-1] not in stops[:-1]:
        game.key(key)
        stops += game.wait(lambda: {focused(game)} - {stops[-1]}, "the focus to move")
    return [node.name for node in stops[1:]]
