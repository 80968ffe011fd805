"""The ladder, the achievements and the history of matches, as the browser keeps them."""

import json

from playwright.sync_api import expect

from game.coach.grading import CLEAR_MISTAKE, Decision
from game.engine.rules import PRESETS
from game.engine.seats import YOU
from tests import scenes

from .progress import REVIEW_LINK, reset, store


def last_card(level, is_won, assisted=False):
    """A match, one card from its end."""
    for number in range(50):
        *_, before, end = scenes.moments(scenes.fresh(number, PRESETS["quick"], level))
        if (YOU in end.match.winner.seats) == is_won:
            return scenes.with_hand(before, assisted=assisted)
    raise LookupError(level)


def finish(visit, mode):
    player = visit(mode)
    player.tap(f"[value={json.dumps(mode.view.legal[0])}]")
    player.page.wait_for_selector("#summary")
    return player.page


def test_an_unassisted_win_earns_the_rung_and_offers_the_next_pair(visit):
    page = finish(visit, last_card("grabbers", is_won=True))
    expect(page.locator("#summary")).to_contain_text("Rivals 1 of 8: beaten")
    page.tap(".open-menu")
    expect(page.locator("[data-line=rivals]")).to_have_text("Next: Duke and Lola")
    page.keyboard.press("Escape")
    page.evaluate("now += 700")
    page.tap(".summary >> text=Next: Duke and Lola")
    expect(page.locator(".beaten")).to_have_id("grabbers")
    expect(page.locator("#grabbers .record")).to_have_text("You have won 1 and lost 0.")
    expect(page.locator("#dreamers summary")).to_contain_text("Up next")
    expect(page.locator(".tip:visible")).to_have_count(0)
    expect(page.locator(".ladder button:visible")).to_be_in_viewport(ratio=1)
    page.tap(".ladder button:visible")
    expect(page.locator(".notice")).to_contain_text("against Duke and Lola")


def test_a_win_with_help_does_not(visit):
    page = finish(visit, last_card("grabbers", is_won=True, assisted=True))
    expect(page.locator("#summary")).to_contain_text("leaves your place on the ladder as it was")
    page.goto("/rivals/")
    expect(page.locator("#grabbers .record")).to_contain_text("with help")
    expect(page.locator(".beaten")).to_have_count(0)


def test_the_tutors_question_cannot_be_dodged_by_another_card_or_a_tool(visit):
    def costly_card(mode):
        advice, legal = mode.in_play.advice, mode.view.legal if mode.table.tricks else ()
        return next((card for card in legal if Decision(advice, card).cost >= CLEAR_MISTAKE), None)

    mode = next(filter(costly_card, scenes.moments(scenes.fresh(level="grabbers"))))
    player = visit(mode, settings={"tutor": True})
    player.tap(f'[value="{costly_card(mode)}"]')
    answers = player.page.locator("#moves button[name]:enabled")
    expect(answers).to_have_text(["No advice", "Show me"])


def test_the_hint_key_asks_and_never_answers_for_the_player(visit):
    player = visit(scenes.fresh(level="grabbers"))
    for _ in range(2):
        player.press("h")
        expect(player.page.locator(".notice")).to_contain_text("If you take a hint")


def test_a_loss_brings_a_tip_and_the_match_stays_in_the_history(visit):
    page = finish(visit, last_card("hammers", is_won=False))
    page.tap("text=How to beat them")
    expect(page.locator(".tip:visible")).to_contain_text("small spades")
    page.goto("/stats/")
    page.tap("text=against Rocco and Nadia")
    page.tap("#history a")
    expect(page.locator("#step")).to_contain_text("Rocco")


def test_an_achievement_is_announced_by_the_hand_that_first_earns_it_even_after_a_reload(
    visit, tmp_path
):
    ended = scenes.find(lambda s: s.achievements)
    name = ended.achievements[0]
    page = visit(ended).page
    page.reload()
    expect(page.locator(f"#earned-{name}")).to_be_visible()
    store(page, {f"feat.{name}": {"link": REVIEW_LINK}})
    page.reload()
    expect(page.locator(f"#earned-{name}")).to_be_hidden()
    page.goto("/stats/")
    page.tap("#earned summary")
    earned = page.locator(f"#earned [data-achievement={name}]")
    expect(earned).to_be_visible()
    with page.expect_download() as download:
        page.tap("#export")
    download.value.save_as(tmp_path / "export.json")
    reset(page)
    expect(earned).to_have_count(0)
    expect(page.locator("#history")).to_be_hidden()
    page.set_input_files("[type=file]", tmp_path / "export.json")
    expect(earned).to_have_count(1)
    expect(page.locator("#latest details")).to_have_count(1)
