"""Expectimax: the network ranks every turn, and the best few are tested against every reply.

The work is bounded by counting positions, never by the clock, so a turn is the same on a busy
machine.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from minz_game.ai.hard.choices import MODELLED_RULES
from minz_game.ai.hard.evaluator import shares, tie_break
from minz_game.ai.hard.network import shipped_network
from minz_game.ai.hard.positions import positions_of
from minz_game.ai.hard.replies import Replies
from minz_game.ai.hard.room_knowledge import knowledge_of
from minz_game.rules.actions import MoveBowl
from minz_game.rules.setup import Setup
from minz_game.rules.state import GameState, Phase
from minz_game.rules.turn import apply, legal_actions
from minz_game.rules.whole_turns import Turn, turns

SHORTLIST: Final = 10
MARGIN: Final = 0.015
"""A turn that seems this much worse than the best is not looked into."""
MOST_CATS_SEEN: Final = 60_000
"""The replies stop once the network has seen so many cats in them."""
BOWLS_FOR_REPLY: Final = 8
# Each new square for the bowl needs lookups of its own, which grow with the room.
MOST_ENTRIES: Final = 190_000
FEWEST_BOWLS: Final = 3
LARGEST_FOR_REPLIES: Final = 15_000
"""Replies are looked at only up to so many entries for each bowl. A room of 12 by 10 has fewer."""


class Rated(NamedTuple):
    turn: Turn
    share: float
    """The mover's share of the win after the turn."""


def best_turn(state: GameState) -> Turn:
    """Returns hard's way to finish the turn."""
    shortlist = shortlisted(state)
    rated = looked_into(state, shortlist) if len(shortlist) > 1 else shortlist
    return max(rated, key=lambda each: each.share).turn


def shortlisted(state: GameState) -> list[Rated]:
    """Returns the turns that seem best at first sight, best first."""
    ranked = sorted(at_first_sight(state, turns_to_weigh(state)), key=lambda rated: -rated.share)
    return [rated for rated in ranked[:SHORTLIST] if rated.share >= ranked[0].share - MARGIN]


def at_first_sight(state: GameState, candidates: Sequence[Turn]) -> list[Rated]:
    """Rates these turns by their ends, with no look at the replies."""
    plan, network = knowledge_of(state.board.rows).plan, shipped_network(len(state.cats))
    ends = positions_of(plan, [turn.end for turn in candidates])
    worths = shares(network, state.setup, ends, candidates[0].end.player)[:, state.player]
    bonus = tie_break(state.setup, positions_of(plan, [state]), ends, state.player)
    return list(map(Rated, candidates, (worths + bonus).tolist()))


def looked_into(state: GameState, shortlist: Sequence[Rated]) -> list[Rated]:
    """Rates the first turns of the list by the best replies, as many as the work allows."""
    room = knowledge_of(state.board.rows)
    if room.entries_per_bowl > LARGEST_FOR_REPLIES or state.setup.rules_in_force - MODELLED_RULES:
        return list(shortlist)
    replies, before = replies_for(state.setup), positions_of(room.plan, [state])
    bowls = most_bowls(state.setup)
    rated: list[Rated] = []
    for turn, _ in shortlist:
        spent = replies.cats_seen > MOST_CATS_SEEN or len(replies.bowls_seen) > bowls
        if spent and len(rated) >= 2:
            break
        end = positions_of(room.plan, [turn.end])
        worth = replies.expected(end, turn.end.player)[state.player]
        bonus = tie_break(state.setup, before, end, state.player)[0]
        rated.append(Rated(turn, float(worth + bonus)))
    return rated


def replies_for(setup: Setup) -> Replies:
    bowls = min(BOWLS_FOR_REPLY, most_bowls(setup))
    return Replies(shipped_network(len(setup.seats)), setup, bowls)


def most_bowls(setup: Setup) -> int:
    """Returns how many squares for the bowl one stage of the search can afford to try."""
    room = knowledge_of(setup.board.rows)
    if room.is_large:
        return BOWLS_FOR_REPLY
    bowls = MOST_ENTRIES // room.entries_per_bowl
    # Stopping early needs a second set of lookups. A small room soon has them all, and keeps them.
    if bowls < room.plan.bowl_squares and any(seat.stops_early for seat in setup.seats):
        bowls //= 2
    return max(bowls, FEWEST_BOWLS)


def turns_to_weigh(state: GameState) -> list[Turn]:
    """Returns every turn, but of a circle's only those with the `most_bowls` best squares."""
    if state.phase is not Phase.MOVE_BOWL:
        return list(turns(state))
    room = knowledge_of(state.board.rows)
    position = positions_of(room.plan, [state])
    allowed = set(legal_actions(state))
    ranked = room.promising_bowls(position, state.player, room.plan.bowl_squares)
    moves = [move for bowl in ranked if (move := MoveBowl(room.plan.places[bowl])) in allowed]
    return [
        Turn((move, *rest.actions), rest.end)
        for move in moves[: most_bowls(state.setup)]
        for rest in turns(apply(state, move)[0])
    ]
