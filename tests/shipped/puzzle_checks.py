"""A puzzle's picture, and its solution."""

from tests.shipped.door import call, change

NEW_PLAYER = {"stored": None, "others": [], "preferences": {}, "now": 0}


def check_the_picture_and_the_solution_of_a_puzzle():
    for game in ("breakout", "breakthru", "line"):
        puzzle = call("puzzle_list", copies=NEW_PLAYER, game=game, day=0)["next"]
        now = call("puzzle_open", game=game, puzzle=puzzle, solution=True)
        assert call("puzzle_view", game=game, puzzle=puzzle) == now["view"]
        now = change("act", now, actions=now["puzzle"]["due"]["actions"])
        assert now["puzzle"]["result"] == "shown"
