"""What the coach says at the table: a tip before a choice, or a comment after one."""

from typing import Any

from mathsdice.analysis.landings import Landing, Landings
from mathsdice.analysis.review import banks_to_lose, choice_key, choice_made, is_for_the_win
from mathsdice.engine.dice import Faces
from mathsdice.engine.state import State
from mathsdice.games.advice import Advice
from mathsdice.games.odds import odds
from mathsdice.learning.coach.explain import Explanation
from mathsdice.learning.coach.phrases import FELL_SHORT, KIND_NAMES, capital, done, kind_of, to_do
from mathsdice.learning.coach.settings import Coaching
from mathsdice.learning.table.pending_move import PendingMove
from mathsdice.learning.table.steps import Keeping, is_total_secret


def tip(pending: PendingMove, coaching: Coaching) -> dict[str, Any] | None:
    """Advice on the roll on the table. None while the table is asking a question."""
    game = pending.game
    if pending.step or not game.state.turn.throws:
        return None

    def is_secret(keep: Faces) -> bool:
        return is_total_secret(Keeping(game, keep), pending.selection, pending.practice)

    advice = odds(game.rules).advise(game.state, coaching.aim, solve=False)
    why = Explanation(game.rules, game.state, advice, is_secret)
    best, picked = advice[0], pending.selection.kept(game)
    theirs = [each for each in advice if each.keep == picked and not game.rules.keeps_itself]
    lines = why.reasons()
    if theirs and picked not in (best.keep, game.rules.forced(game.state.turn)):
        near = kind_of(why.scale, theirs[0], best)
        compared = {"good": "just as good", "close": "nearly as good"}.get(near, "not as good")
        lines.append(f"The dice that you have picked are {compared}.")
    return {
        "headline": f"{capital(to_do(game.rules, best))}.",
        "lines": lines,
        "faces": [],
        **_advice_view(game.state, advice),
        **why.view(coaching.level, theirs, best),
    }


def comment(pending: PendingMove, coaching: Coaching, rolls: Landings) -> dict[str, Any] | None:
    """On the latest real choice that a pupil made. It says nothing of the roll that followed."""
    game = pending.game
    landing = None if pending.step else _latest_choice(rolls)
    if landing is None:
        return None
    advice = odds(game.rules).advise(landing.after, coaching.aim, solve=False)
    best, chosen = advice[0], choice_made(advice, landing)
    yet_to_add = (
        "turn" in pending.practice.add and landing.before.turns_ended == game.state.turns_ended
    )
    why = Explanation(game.rules, landing.after, advice, lambda keep: yet_to_add)
    kind = kind_of(why.scale, chosen, best)
    lines = [f"{game.seats[landing.seat].name} {done(game.rules, chosen)}."]
    if banks_to_lose(landing.after, chosen):
        kind = "short"
        lines.append(FELL_SHORT)
    elif advice.aim == "points" and is_for_the_win(game.rules, landing.after, chosen, best):
        kind = "finish"
        lines.append("At the end of a game, winning matters more than points.")
    elif kind != "good":
        lines += [f"The best choice was to {to_do(game.rules, best)}.", *why.reasons()]
    elif chosen == best:
        lines += why.reasons()
    return {
        "headline": f"{KIND_NAMES[kind]}{'!' if kind == 'good' else '.'}",
        "lines": lines,
        "faces": list(landing.faces),
        **_advice_view(landing.after, advice),
        **why.view(coaching.level, [chosen], chosen if chosen.dice_left else best),
    }


def _advice_view(state: State, advice: Advice) -> dict[str, Any]:
    best = [choice_key(state, each) for each in advice if each.value == advice[0].value]
    return {"aim": advice.aim, "note": advice.note, "advised": best}


def _latest_choice(rolls: Landings) -> Landing | None:
    """From the last turn in which a pupil has kept any dice."""
    game = rolls.game
    made = [each for each in rolls.so_far() if each.kept and game.seats[each.seat].pupils]
    for landing in reversed(made):
        if landing.before.turns_ended != made[-1].before.turns_ended:
            break
        if len(odds(game.rules).advise(landing.after)) > 1:
            return landing
    return None
