import re

import pytest

from game.bots import expert
from game.bots.levels import LEVELS
from game.coach.advice import Advice
from game.coach.grading import points_lost, review
from game.engine.rules import PRESETS, Rules
from game.engine.seats import YOU, Seat, Side
from game.engine.table import Phase
from tests import scenes

from .visitor import Visitor


def test_opening_the_table_deals_at_once_and_a_reload_resumes():
    visitor = Visitor()
    assert len(visitor.page.dimmed) == 13
    assert visitor.page.moves == ["nil", *map(str, range(1, 14))]
    assert "no-store" in visitor.response["Cache-Control"]
    assert visitor.response.cookies["spades-session"]["max-age"] == 400 * 24 * 3600
    position = visitor.post(move="3").hidden["position"]
    assert visitor.open("/").hidden["position"] == position


def test_a_move_returns_the_form_and_without_htmx_redirects():
    assert Visitor().post(move="3").html.startswith('<form id="moves"')
    plain = Visitor(htmx=False)
    plain.post(move="3")
    assert plain.response.redirect_chain == [("/", 302)]
    plain.post(command="undo")
    assert plain.response.redirect_chain == [("/", 302)]


def test_each_reply_has_a_fresh_token_that_works():
    visitor = Visitor(scenes.fresh())
    sent = visitor.page.hidden
    replied = visitor.post(move="3").hidden
    assert replied["csrfmiddlewaretoken"] != sent["csrfmiddlewaretoken"]
    assert visitor.post(move=visitor.page.moves[0]).hidden["position"] != replied["position"]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"move": "<b>"}, "That is not a bid or a card"),
        ({}, "That is not a bid or a card"),
        ({"move": "3"}, "The bidding is over"),
        ({"move": "next"}, "Finish this hand first"),
        ({"move": "new"}, "still under way"),
        ({"command": "finish"}, "You still have a choice"),
        ({"move": "AS", "position": "stale"}, "The table had moved on"),
    ],
)
@pytest.mark.parametrize("htmx", [True, False])
def test_a_bad_move_changes_nothing_and_says_why(fields, reason, htmx):
    visitor = Visitor(scenes.PHASES["first-lead"](), htmx=htmx)
    before = visitor.position, visitor.cookie
    assert reason in visitor.post(**fields).text
    assert (visitor.position, visitor.cookie) == before


def test_a_repeated_move_is_made_once_whichever_cookie_comes_with_it():
    visitor = Visitor(scenes.fresh())
    position, cookie = visitor.position, visitor.cookie
    after = visitor.post(move="3").hidden["position"]
    assert visitor.post(move="3", position=position).hidden["position"] == after
    visitor.client.cookies["spades-session"] = cookie
    assert visitor.post(move="3", position=position).hidden["position"] == after


def test_a_face_down_deal_offers_only_looking_or_blind_nil():
    visitor = Visitor(scenes.PHASES["face-down"]())
    assert (visitor.page.moves, visitor.page.dimmed) == (["look", "blind"], [])
    assert "See your cards" in visitor.post(move="3").text
    assert len(visitor.post(move="look").dimmed) == 13
    assert "once you have seen your cards" in visitor.post(move="blind").text


@pytest.mark.parametrize(
    ("nil", "behind", "offered"),
    [
        ("blind", False, True),
        ("behind", True, True),
        ("behind", False, False),
        ("plain", True, False),
    ],
)
def test_a_face_down_deal_is_offered_only_when_blind_nil_is_open(nil, behind, offered):
    def wanted(mode):
        is_behind = mode.table.standing_after.behind(Side.NS) >= 100
        return mode.table.is_over and not mode.match.is_over and is_behind == behind

    visitor = Visitor(scenes.find(wanted, Rules(nil=nil)))
    assert ("next-down" in visitor.page.moves) == offered
    assert ("blind" in visitor.post(move="next-down").moves) == offered


def test_the_summary_itemises_both_teams_points():
    def wanted(s):
        is_between_hands = s.table.is_over and not s.match.is_over
        has_nil = any(map(s.table.bid_nil, Seat))
        return is_between_hands and has_nil and s.table.result(Side.NS).penalty

    mode = scenes.find(wanted, start=17)
    result, text = mode.table.result(Side.NS), Visitor(mode).page.text.replace("−", "-")
    assert f"{result.contract_points:+}" in text.partition(" Tricks ")[2].partition(" Nil ")[0]
    assert re.search(rf"Bags (\d+ new, \d+ in all )?\+{result.overtricks} ", text)
    assert "Bag penalty -100" in text
    assert f"This hand {result.points:+}" in text


def test_a_win_offers_the_next_level_and_keeps_the_rules():
    visitor = Visitor(scenes.find(lambda s: s.match.winner is Side.NS, PRESETS["quick"]))
    assert "You and Sam win" in visitor.page.text
    assert "/new/?level=expert" in visitor.page.links
    assert "no more hands" in visitor.post(move="next").text
    assert "Hand 1 · Quick to 200" in visitor.post(move="new").text
    assert visitor.session["match"]["level"] == "normal"
    assert visitor.session["match"]["rules"] == {"target": "200", "nil": "plain"}


def test_undo_goes_back_a_move_at_a_time_as_far_as_the_bid():
    visitor = Visitor(scenes.fresh())
    positions = []
    for _ in range(4):
        positions.append(visitor.position)
        visitor.post(move=visitor.page.moves[0])
    for position in reversed(positions):
        assert visitor.post(command="undo").hidden["position"] == position
    assert "nothing to undo" in visitor.post(command="undo").text


def test_undo_never_brings_back_the_blind_choice_or_a_scored_hand():
    visitor = Visitor(scenes.PHASES["face-down"]())
    visitor.post(move="blind")
    visitor.post(command="undo")
    assert "blind" not in visitor.open("/").moves
    visitor.play_out_hand()
    assert "A scored hand stands" in visitor.post(command="undo").text


@pytest.mark.parametrize("command", ["hint", "undo"])
def test_help_marks_the_match_as_assisted_for_good(command):
    visitor = Visitor(scenes.fresh())
    visitor.post(move="3")
    assert not visitor.session["match"]["assisted"]
    visitor.post(command=command)
    visitor.play_out_hand()
    visitor.post(move="next")
    assert "used a hint" not in visitor.page.text
    assert "used a hint, Undo or the tutor" in visitor.get("/").text
    assert visitor.play_out_hand().progress[0]["assisted"] is True


def test_a_hint_marks_one_legal_move_without_making_it():
    visitor = Visitor(scenes.PHASES["trick"](), htmx=False)
    position = visitor.position
    (marked,) = visitor.post(command="hint").find("button", **{"data-mark": "hinted"})
    assert marked["value"] in visitor.page.moves
    assert visitor.position == position


def test_the_table_names_the_house_rules_and_says_why_bids_are_narrowed():
    page = Visitor(scenes.fresh(rules=Rules(bidding="mirror", bags="free"))).page
    assert len(page.moves) == 1
    assert "Hand 1 · House rules" in page.text
    assert "Bidding Mirror Nil No blind Nil Extra tricks (bags) No bag penalty" in page.text
    assert "Mirror: " in page.text


def test_finishing_the_hand_announces_a_set_in_the_tricks_that_it_skips():
    def wanted(mode):
        if not mode.in_play.can_finish or mode.table.is_set(Side.EW):
            return False
        # With two or more tricks missing at the end, the set came before the last one.
        return mode.in_play.finish().table.needs(Side.EW) > 1

    page = Visitor(scenes.find(wanted, start=22)).post(command="finish")
    assert [cue.get("data-say") for cue in page.find("i")].count("They are set: bid missed.") == 1


def test_the_summary_calls_a_blind_nil_by_its_name():
    visitor = Visitor(scenes.PHASES["face-down"]())
    visitor.post(move="blind")
    assert "our blind Nil " in visitor.play_out_hand().text


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("preset", ["standard", "solo"])
def test_opponents_play_at_the_level_chosen_and_a_partner_as_an_expert(level, preset):
    moments = scenes.moments(scenes.fresh(0, PRESETS[preset], level))
    hand = next(each for each in moments if each.table.is_over).in_play.hand
    for before, move in hand.history():
        seat = before.table.turn
        bot = expert.choose if (seat, preset) == (Seat.N, "standard") else LEVELS[level]
        assert seat is YOU or bot(before.mover) == move


@pytest.mark.slow
def test_finishing_is_offered_only_when_every_order_of_play_scores_the_same():
    def ends(mode):
        if mode.table.is_over:
            return {mode.table.standing_after}
        return set().union(*(ends(mode.move(card)) for card in mode.view.legal))

    hands = (scenes.practice(PRESETS["suicide"], bytes([n]) * 32) for n in range(200))
    offers = [
        s
        for hand in hands
        for s in scenes.moments(hand)
        if 1 < len(s.view.cards) < 5 and s.in_play.can_finish
    ]
    assert len(offers) > 5
    assert all(ends(each) == {each.in_play.finish().table.standing_after} for each in offers)


def test_a_contract_over_13_asks_twice_and_is_announced_as_set():
    visitor = Visitor(scenes.find(lambda s: s.table.is_bidding and s.table.bids[Seat.N] == "4"))
    asked = [each["value"] for each in visitor.page.find("button") if "data-confirm" in each]
    assert asked == ["10", "11", "12", "13"]
    assert visitor.post(move="10").find("i", **{"data-say": "You are set: bid missed."})


def test_a_match_opens_by_naming_the_partner_and_the_target_and_the_first_offers_the_lessons():
    visitor = Visitor(htmx=False)
    assert "Sam is your partner. First to 500 wins." in visitor.page.text
    assert visitor.page.labelled("Learn to play")["href"] == "/learn/tricks/"
    assert "Sam is your partner" in visitor.open("/").text
    assert "Learn to play" not in visitor.page.text
    assert "Sam is your partner" not in visitor.post(move="3").text
    assert re.search(r"Need \d+ tricks", visitor.page.text)


@pytest.mark.parametrize("htmx", [True, False])
def test_the_pass_is_asked_for_plainly_marked_until_the_first_trick_and_logged(htmx):
    visitor = Visitor(mode := scenes.PHASES["passing"](), htmx=htmx)
    received = [each["value"] for each in visitor.page.find("button") if "data-received" in each]
    assert sorted(received) == sorted(mode.view.received)
    assert "Give Sam 2 cards" in visitor.page.text
    assert len(re.findall("[♦♣♥♠]", re.search(r"Sam gave you [^.]+", visitor.page.text)[0])) == 2
    assert "Give Sam 1 more" in visitor.post(move=received[0]).text
    assert "data-received" in visitor.post(move=visitor.page.moves[0]).html
    visitor.post(command="undo")
    assert "Give Sam 1 more" in visitor.open("/").text
    visitor.post(move=visitor.page.moves[0])
    assert "data-received" not in visitor.post(move=visitor.page.moves[0]).html
    log = visitor.open("/").text
    assert (log.count("Sam gives you the "), log.count("You give Sam the ")) == (2, 2)


@pytest.mark.slow
def test_in_solo_nothing_calls_sam_a_partner_and_the_end_gives_four_places():
    visitor = Visitor(scenes.fresh(rules=PRESETS["solo"]))
    shown = visitor.page.text
    while "new" not in visitor.page.moves:
        shown += visitor.post(command="hint").text
        shown += visitor.post(move="3" if "3" in visitor.page.moves else visitor.page.moves[0]).text
    assert not re.search("[Pp]artner|You (and|&) Sam", shown.replace("has no partner", ""))
    assert len(re.findall(r"\b(1st|2nd|3rd|4th) ", visitor.page.text)) == 4
    assert visitor.page.progress[0]["teams"] == "solo"


def costly_card(mode):
    if mode.table.phase is not Phase.PLAYING:
        return None
    advice = Advice(mode.view, level=mode.in_play.level)
    return next((card for card in mode.view.legal if advice.cost(card) > 20), None)


def test_the_tutor_stops_a_costly_move_until_the_player_insists():
    mode = scenes.find(costly_card)
    visitor, card = Visitor(mode), costly_card(mode)
    assert "costs about" in visitor.post(move=card, tutor="1").text
    assert visitor.position == mode.position_hash
    assert visitor.session["match"]["assisted"]
    assert "costs about" not in visitor.post(command="dismiss").text
    assert visitor.post(insist=card, tutor="1").hidden["position"] == mode.move(card).position_hash
    visitor = Visitor(mode)
    best = expert.choose(mode.view)
    assert visitor.post(move=best, tutor="1").hidden["position"] == mode.move(best).position_hash
    assert not visitor.session["match"]["assisted"]


def test_more_lists_every_option_with_its_cost():
    mode = scenes.find(costly_card)
    page = Visitor(mode).post(command="hint")
    assert len(page.find("th", scope="row")) == len(mode.view.legal)
    advice, card = Advice(mode.view, level="normal"), costly_card(mode)
    assert f"{advice.words.card(card)}\ufe0e {round(advice.cost(card))} " in page.text


def test_more_leads_to_the_play_in_how_to_play_and_back():
    mode = scenes.find(lambda s: s.table.phase is Phase.PLAYING and s.in_play.advice.play)
    visitor, play = Visitor(mode), mode.in_play.advice.play
    link = visitor.post(command="hint").link(f"#{play.name}")
    page = visitor.open(link.partition("#")[0])
    assert page.find("dt", id=play.name)
    assert f"{play.title} {play.advice}" in page.text
    assert page.find("a", **{"class": "back"})[0]["href"] == mode.address


def test_the_tracker_lists_the_cards_still_out_and_the_voids_shown():
    mode = scenes.practice(seed=bytes(31) + b"\x2b")
    moves = "3,3,1,5,4C,AC,6C,3C,AD,7D,4D,5D,3D,8D,KD,2D,9D,6D,3S,JD,TC,7C,4S"
    text = Visitor(path=f"{mode.address}&moves={moves}").page.text.replace("\ufe0e", "")
    left = "♦ Q (not Riley) ♣ Q J 8 2 (not Jordan) ♥ K to 5, 3 2 ♠ K Q J, 9 to 5"
    assert f"Others hold {left} " in text


def test_the_match_keeps_its_points_lost():
    ended = scenes.finished(scenes.fresh(rules=PRESETS["quick"]), LEVELS["easy"])
    reviews = {n: review(hand, YOU, level="normal") for n, hand in ended.match.finished_hands()}
    page = Visitor(ended).page
    entry, lost = page.progress[0], sum(map(points_lost, reviews.values()))
    assert entry["lost_bid"] == sum(each[0].cost for each in reviews.values())
    assert (entry["graded"], entry["lost_bid"] + entry["lost_cards"]) == (len(reviews), lost)


@pytest.mark.parametrize(("is_won", "result"), [(True, "won"), (False, "lost")])
def test_the_stats_entry_says_who_won(is_won, result):
    ended = scenes.find(
        lambda s: s.match.is_over and (YOU in s.match.winner.seats) == is_won, PRESETS["quick"]
    )
    assert Visitor(ended).page.progress[0]["result"] == result


def test_a_reply_holds_one_form_and_only_what_has_changed_around_it():
    def around(page):
        assert len(page.find("form")) == 1
        return [attrs["id"] for _, attrs in page.elements if "hx-swap-oob" in attrs]

    visitor = Visitor(scenes.find(lambda s: len(s.view.cards) == 2))
    assert around(visitor.post(move=visitor.page.moves[0])) == ["last-cards"]
    assert around(visitor.post(command="hint")) == []
    assert around(visitor.post(move=visitor.page.moves[0])) == ["last-cards", "beside"]
    assert around(visitor.post(move="next")) == []
    assert around(visitor.post(move="3", position="stale")) == ["portraits", "beside"]
