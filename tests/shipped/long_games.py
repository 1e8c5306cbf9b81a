"""Games far longer than people play, for the checks and the benchmarks."""

from random import Random

import breakroom


def long_game(game, length):
    """Return a game of Break Out or Breakthru that is still going after `length` actions."""
    rng = Random(0)
    start = breakroom.new(game, Joins="straight") if game == "breakout" else breakroom.new(game)
    states, actions = [start.state], []
    while len(actions) < length:
        step = _step_that_goes_on(states[-1], rng)
        if step:
            actions.append(step[0])
            states.append(step[1])
        else:
            back = min(len(actions), rng.randint(1, 20))
            del actions[-back:], states[-back:]
    return start.play_all(actions)


def _step_that_goes_on(state, rng):
    legal = list(state.legal_actions())
    rng.shuffle(legal)
    # Breakthru is drawn after 100 turns with no capture, so its ships are spent as slowly as that allows.
    wants_capture = getattr(state, "quiet_turns", 0) > 80
    legal.sort(key=lambda action: ("x" in action) != wants_capture)
    return next(((action, after) for action in legal if not (after := state.play(action)).outcome), None)
