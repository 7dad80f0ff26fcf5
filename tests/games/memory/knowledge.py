"""Which cards have been turned up in a deal of Memory, from the record alone and none of the game's code."""


def known(setup, actions, viewer):
    """Everyone sees the same. That a person is not reminded of these is tested in test_view.py."""
    layout = setup.extras["stock"]
    turned = [layout[int(token.split()[1]) - 1] for _seat, token in actions]
    misses = 0
    for first, second in zip(turned[::2], turned[1::2], strict=False):
        same_colour = (first[0] in "HD") == (second[0] in "HD")
        pair = first[1] == second[1] and (same_colour or setup.options.get("match", "rank") == "rank")
        misses = 0 if pair else misses + 1
    return set(layout if misses == 60 else turned)
