"""The match's entry for the browser to keep. docs/formats.md describes it."""

import json

from game.sitting import Sitting

from .words import THEM, US

RESULTS = {US: "won", THEM: "lost", None: None}


def stats_entry(sitting: Sitting) -> str:
    entry = {
        "id": sitting.id,
        "level": sitting.level,
        "target": sitting.match.rules.target,
        "assisted": sitting.assisted,
        "result": RESULTS[sitting.match.winner],
        "score": sitting.table.standing_after.score[US],
        **sitting.tally._asdict(),
    }
    return json.dumps(entry, separators=(",", ":"))
