"""The line protocol: a JSON position in, a move out. docs/formats.md describes it."""

from collections.abc import Iterator
from typing import BinaryIO

from game.engine import parsing
from game.engine.cards import Cards
from game.engine.moves import BLIND, TRICKS_BID
from game.engine.rules import STANDARD, Rules
from game.engine.table import Table
from game.engine.view import View

from .turns import Bot

LONGEST_LINE = 65_536  # bytes


def answers(bot: Bot, lines: BinaryIO) -> Iterator[str]:
    while line := lines.readline(LONGEST_LINE):
        if len(line) == LONGEST_LINE and not line.endswith(b"\n"):
            while line and not line.endswith(b"\n"):
                line = lines.readline(LONGEST_LINE)
            yield f"error: the line is over {LONGEST_LINE} bytes"
            continue
        try:
            view = read_position(line)
        except ValueError as error:
            yield f"error: {error}"
        else:
            yield bot(view)


def read_position(line: bytes) -> View:
    fields = parsing.json_object(line, "the line")
    rules = STANDARD if fields.get("rules") is None else Rules.parse(fields["rules"])
    dealer = parsing.seat(fields.get("dealer"), "dealer")
    bids, plays = (parsing.strings(fields.get(name), name) for name in ("bids", "plays"))
    if len(bids) > 4 or (plays and len(bids) < 4):
        raise ValueError("there must be four bids before the first play, and no more")
    if unknown := [bid for bid in bids if bid not in TRICKS_BID]:
        raise ValueError(f"{unknown[0][:20]!a} is not a bid")
    if "hand" not in fields:
        raise ValueError("hand is missing")
    face_down = fields["hand"] is None
    cards = () if face_down else tuple(parsing.strings(fields["hand"], "hand"))
    _check_cards((*plays, *cards), rules)
    table = Table.start(rules, dealer, parsing.standing(fields))
    for move in (*bids, *plays):
        table = table.after(move)
    if table.is_over:
        raise ValueError("the hand is over")
    if face_down and not table.may_bid_blind(table.turn):
        raise ValueError(f"hand is null, but {BLIND} is not open to {table.turn.name}")
    if not face_down and len(cards) != table.tricks_left:
        raise ValueError(f"hand must hold {table.tricks_left} cards, not {len(cards)}")
    return View(table, table.turn, rules.pack.sort(cards), face_down)


def _check_cards(cards: Cards, rules: Rules) -> None:
    seen = set()
    for card in cards:
        if card not in rules.pack.suit:
            raise ValueError(f"{card[:20]!a} is not a card in the {rules.deck} deck")
        if card in seen:
            raise ValueError(f"{card} appears twice")
        seen.add(card)
