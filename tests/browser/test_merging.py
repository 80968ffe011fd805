"""Merging stores of progress gives the same result in any order, and however often."""

import random
from itertools import permutations

import pytest

from .progress import REVIEW_LINK, sound

# Empties the browser's storage, adds the stores in turn, and gives what it then holds.
MERGE = """async stores => {
    const loaded = performance.getEntriesByType("resource").map(each => each.name);
    const { add } = await import(loaded.find(name => name.includes("/progress/keep.")));
    localStorage.clear();
    for (const store of stores) add(Object.entries(store));
    const stored = Object.entries(localStorage).map(([key, text]) => [key, JSON.parse(text)]);
    return Object.fromEntries(stored);
}"""


def random_entry(kind, rng):
    """Values are few, so that ranks often tie."""
    few, either = lambda: rng.randrange(3), lambda: rng.random() < 0.5
    result = rng.choice([None, None, "won", "lost"])
    numbers = sorted(rng.sample(range(1, 5), 2))
    hands = [{"number": n, "totals": [few()], "link": REVIEW_LINK} for n in numbers]
    return {"at": rng.randrange(3, 9)} | {
        "match": {"hands": few(), "result": result, "score": few()},
        "history": {"result": result, "story": str(few()), "hands": hands},
        "feat": {"link": f"{REVIEW_LINK}&hand={few()}"},
        "rules": {"rules": {"target": str(few())}},
        "daily": {"lost": few()},
        "lesson": {},
        "puzzle": {"first": either(), "solved": either()} | ({"tried": few()} if either() else {}),
        "mistake": {"tries": (tries := few()), "run": min(few(), tries), "cost": few()}
        | ({"due": few()} if either() else {}),
    }[kind]


def random_store(rng, **sizes):
    return sound(
        {
            f"{kind}.{id}": random_entry(kind, rng)
            for kind, size in sizes.items()
            for id in range(size)
            if rng.random() < 0.8
        }
    )


@pytest.mark.parametrize("seed", range(3))
def test_three_stores_merge_alike_in_any_order_and_lose_nothing(visit, seed):
    rng, page = random.Random(seed), visit(path="/stats/").page
    kinds = ["match", "history", "feat", "rules", "daily", "lesson", "puzzle", "mistake"]
    stores = [random_store(rng, **dict.fromkeys(kinds, 30)) for _ in range(3)]
    merged = page.evaluate(MERGE, stores)
    for order in permutations(stores):
        assert page.evaluate(MERGE, [*order, *rng.choices(stores, k=2)]) == merged
    for name, entry in (pair for store in stores for pair in store.items()):
        kept = merged[f"spades.{name}"]
        assert kept.get("result") or not entry.get("result")
        assert kept.get("solved") or not entry.get("solved")
        assert kept.get("run") == 2 or entry.get("run") != 2
        if name.startswith("history"):
            assert {h["number"] for h in kept["hands"]} >= {h["number"] for h in entry["hands"]}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_two_full_stores_merge_alike_either_way_and_however_often(visit, seed):
    rng, page = random.Random(seed), visit(path="/stats/").page

    def full_store():
        kept = page.evaluate(MERGE, [random_store(rng, history=120, mistake=300)])
        return {key.removeprefix("spades."): entry for key, entry in kept.items()}

    a, b = full_store(), full_store()
    merged = page.evaluate(MERGE, [a, b])
    assert len(merged) < len(a | b)
    for order in ([b, a], [a, b, b, a], [b, a, b, a]):
        assert page.evaluate(MERGE, order) == merged
