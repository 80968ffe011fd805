"""The table as the player sees it, built from their own view."""

from typing import Any, NamedTuple

from game.coach.hints import Hint
from game.coach.words import NAMES, move_name
from game.engine.events import Kind
from game.engine.moves import BLIND, NIL, NUMBERS, TRICKS_BID, Move
from game.engine.seats import SEATS, TEAMS, Seat, Team
from game.engine.table import Table
from game.engine.view import View
from game.sitting import YOU, Sitting

from .cards import Face, Slot, face, first_row, slots
from .house_rules import LEVELS, differences
from .links import table_url
from .playback import Cue, Playback, Spell
from .summary import summary
from .words import SIDES, TEAM_NAMES, US, number

NEAR_PENALTY = 8  # bags


class Player(NamedTuple):
    seat: str
    name: str
    side: str
    is_dealer: bool
    counts: tuple[Spell[tuple[str, int | None]], ...]  # the bid, and the tricks won once in play
    turns: tuple[Spell[object], ...]


class Side(NamedTuple):
    side: str
    name: str
    scores: tuple[Spell[str], ...]
    bags: tuple[Spell[tuple[int, bool]], ...]  # and whether a penalty is near
    aims: tuple[Spell[str], ...]


class Held(NamedTuple):
    face: Face
    slot: Slot
    playable: bool
    mark: str
    focus: bool


class Played(NamedTuple):
    face: Face
    seat: str
    player: str
    at: int
    wins: bool


class BidButton(NamedTuple):
    bid: Move
    label: str
    contract: int  # 0 until the partner has bid
    mark: str
    focus: bool


class Attention(NamedTuple):
    """Which of the player's moves stand out."""

    marked: Move | None
    mark: str
    focus: Move | None

    def on(self, move: Move) -> tuple[str, bool]:
        return self.mark if move == self.marked else "", move == self.focus


def table_context(
    sitting: Sitting,
    *,
    before: Sitting | None = None,
    notice: str = "",
    tried: Move | None = None,
    hint: Hint | None = None,
    is_reply: bool = False,
) -> dict[str, Any]:
    view, table, playback = sitting.view, sitting.table, Playback(sitting, before)
    attention = _attention(view, tried, hint) if is_reply else Attention(None, "", None)
    if hint:
        notice = f"{_advice(view, hint.move)} {hint.reason}".strip()
    end = summary(sitting) if table.is_over else None
    turns = playback.turns()
    return {
        "action": table_url(sitting),
        "is_reply": is_reply,
        "position": sitting.position,
        "ready": playback.ready,
        "is_new_deal": playback.is_new_deal,
        "is_practice": sitting.match.is_practice,
        "about": _about(sitting),
        "broken": _broken(table, playback),
        "sides": [_side(team, table, playback) for team in TEAMS],
        "players": [_player(seat, table, playback, turns) for seat in SEATS],
        "moments": playback.moments(),
        "cues": [*playback.cues(), _last_cue(view, playback, notice, end)],
        "notice": notice,
        "prompt": _prompt(view),
        "face_down": view.face_down,
        "attention": attention,
        "bidding": _bidding(view, attention) if table.is_bidding else None,
        "can_undo": sitting.can_undo,
        "can_finish": len(view.cards) > 1 and sitting.can_finish,
        "summary": end,
        **_hand(view, attention),
        **_tricks(table, playback),
    }


def _attention(view: View, tried: Move | None, hint: Hint | None) -> Attention:
    if hint:
        return Attention(hint.move, "hinted", hint.move)
    if tried in view.cards:
        return Attention(tried, "refused", tried)
    return Attention(None, "", next((move for move in view.legal if move != NIL), NIL))


def _advice(view: View, move: Move) -> str:
    if not view.table.is_bidding:
        return f"Play the {move_name(move)}."
    return f"Bid {move_name(move)}." if move in TRICKS_BID else "See your cards."


def _about(sitting: Sitting) -> tuple[str, str, str]:
    match = sitting.match
    title = "Daily deal" if sitting.is_daily else "Practice"
    if not match.is_practice:
        title = f"Hand {match.number}"
    return title, LEVELS[sitting.level], " · ".join(differences(match.rules))


def _broken(table: Table, playback: Playback) -> tuple[Spell[bool], ...]:
    for beat, _ in playback.of_kind(Kind.SPADES_BROKEN):
        if beat:
            return Spell(False, until=beat), Spell(True, beat)
    return (Spell(table.broken),)


def _player(seat: Seat, table: Table, playback: Playback, turns: tuple[Spell[Any], ...]) -> Player:
    def count(table: Table) -> tuple[str, int | None]:
        bid = table.bids[seat] or ""
        return {NIL: "Nil", BLIND: "Blind"}.get(bid, bid), None if table.is_bidding else table.won[
            seat
        ]

    own_turns = tuple(turn for turn in turns if turn.value is seat)
    side = SIDES[seat.team]
    return Player(
        seat.name, NAMES[seat], side, seat is table.dealer, playback.spells(count), own_turns
    )


def _side(team: Team, table: Table, playback: Playback) -> Side:
    def bags(table: Table) -> tuple[int, bool]:
        if table.is_bidding or table.is_over:
            count = table.standing_after.bags[team]
        else:
            count = table.standing.bags[team] + table.result(team).new_bags
        return count, count >= NEAR_PENALTY

    return Side(
        SIDES[team],
        TEAM_NAMES[team],
        playback.spells(lambda table: number(table.standing_after.score[team])),
        playback.spells(bags) if table.rules.bags_count else (),
        playback.spells(lambda table: _aim(table, team)),
    )


def _aim(table: Table, team: Team) -> str:
    contract, needs = table.contract(team), table.needs(team)
    if table.is_bidding:
        return f"Bid {contract}" if contract else "Bidding"
    if not contract:
        return "Double Nil"
    state = "set" if table.is_set(team) else f"need {needs}" if needs > 0 else "made"
    return f"Bid {contract} · {state}"


def _prompt(view: View) -> str:
    table = view.table
    if table.is_over:
        return ""
    if table.is_bidding:
        return "Your bid"
    return "Your turn" if table.trick.cards else "Your lead"


def _last_cue(view: View, playback: Playback, notice: str, end: dict[str, Any] | None) -> Cue:
    if notice or not end:
        return Cue(playback.end, "", notice or f"{_prompt(view)}.")
    return Cue(playback.end, end["sound"], " ".join(f"{line}." for line in end["spoken"]))


def _bidding(view: View, attention: Attention) -> dict[str, Any]:
    table = view.table
    partner_bid = table.bids[YOU.partner]
    buttons = tuple(
        BidButton(
            bid,
            move_name(bid),
            table.contract(US) + TRICKS_BID[bid] if partner_bid else 0,
            *attention.on(bid),
        )
        for bid in view.legal
        if bid in (NIL, *NUMBERS)
    )
    return {
        "buttons": buttons,
        "partner": move_name(partner_bid) if partner_bid else "",
        "total": sum(map(table.contract, TEAMS)),
        "why": "" if view.face_down else view.offer.why,
    }


def _hand(view: View, attention: Attention) -> dict[str, Any]:
    table, pack = view.table, view.table.rules.pack
    gone = [
        card for trick in (*table.tricks, table.trick) for seat, card in trick.plays if seat is YOU
    ]
    dealt, legal = pack.sort((*view.cards, *gone)), view.legal
    places = slots(dealt, pack)
    return {
        "first_row": 6 if view.face_down else first_row(dealt, pack),
        "backs": range(13) if view.face_down else (),
        "hand": [
            Held(face(card, pack), places[card], card in legal, *attention.on(card))
            for card in view.cards
        ],
    }


def _tricks(table: Table, playback: Playback) -> dict[str, Any]:
    beats = {event.table.moves[-1]: beat for beat, event in playback.of_kind(Kind.CARD)}
    swept = next((beat for beat, _ in playback.of_kind(Kind.TRICK_WON)), 0)

    def played(number: int, *, timed: bool) -> tuple[Played, ...]:
        trick = (*table.tricks, table.trick)[number]
        return tuple(
            Played(
                face(card, table.rules.pack),
                seat.name,
                NAMES[seat],
                beats.get(card, 0) * timed,
                len(trick.cards) == 4 and seat is trick.winner,
            )
            for seat, card in trick.plays
        )

    done = len(table.tricks)
    recent = [Spell(played(done - 1, timed=False), swept)] if done else []
    if swept and done > 1:
        recent.append(Spell(played(done - 2, timed=False), until=swept))
    finished = Spell(played(done - 1, timed=True), swept) if swept else None
    return {
        "trick": played(done, timed=True),
        "finished": finished,
        "taker": table.tricks[-1].winner.name if swept else "",
        "last_tricks": recent,
    }
