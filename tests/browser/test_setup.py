"""On the new-match page, what is shown is what is dealt."""

from playwright.sync_api import expect

from .progress import stored


def dealt(page):
    page.tap(".deal .primary")
    page.wait_for_selector("#moves")
    return page.request.get("/record.json").json()["rules"]


def test_a_preset_fills_in_the_house_rules(visit):
    page = visit(path="/new/", settings={"faceDown": True}).page
    expect(page.locator("[value=down]")).to_be_visible()
    page.get_by_label("Expert").tap()
    expect(page.locator(".presets label:visible")).to_have_count(3)
    page.tap("text=More games")
    page.tap("#preset-street")
    expect(page.locator("[name=deck]")).to_have_value("deuces")
    expect(page.locator("[value=down]")).to_be_hidden()
    page.tap("text=How a match ends")
    page.select_option("[name=target]", "250")
    expect(page.locator("#presets :checked")).to_have_count(0)
    rules = dealt(page)
    assert (rules["target"], rules["deck"], rules["bidding"]) == ("250", "deuces", "board")
    page.tap("text=House rules")
    expect(page.locator("#score-sheet")).to_contain_text("Expert")


def test_what_was_picked_is_dealt_even_if_the_form_could_not_be_redrawn(visit):
    page = visit(path="/new/?preset=whiz", expect=["ERR_", "htmx:"]).page
    page.tap("#save")
    expect(page.locator("#id_filled_from")).to_have_value("ours")
    page.goto("/new/?preset=quick")
    page.route("**/new/?*", lambda route: route.abort())
    page.tap("#preset-ours")
    page.tap("#preset-quick")
    expect(page.locator("#save")).to_be_disabled()
    page.tap("text=Scoring")
    page.select_option("[name=bags]", "five")
    rules = dealt(page)
    assert (rules["target"], rules["bidding"], rules["bags"]) == ("200", "standard", "five")


def test_a_game_that_was_picked_is_dealt_before_the_form_is_redrawn(visit):
    page = visit(path="/new/?preset=whiz", expect=["ERR_", "htmx:"]).page
    page.route("**/new/?*", lambda route: route.abort())
    page.tap("#preset-jokers")
    rules = dealt(page)
    assert (rules["deck"], rules["bidding"]) == ("jokers", "standard")


def test_a_choice_that_another_rules_out_is_disabled_and_then_comes_back(visit):
    page = visit(path="/new/?preset=whiz").page
    page.tap("text=Bidding and Nil")
    expect(page.locator("[name=nil] [value=blind]")).to_be_disabled()
    page.select_option("[name=bidding]", "standard")
    expect(page.locator("[name=nil]")).to_have_value("blind")
    expect(page.locator("#presets :checked")).to_have_value("standard")
    page.tap("#preset-solo")
    expect(page.locator("[name=pass] [value=two]")).to_be_disabled()
    expect(page.locator("[name=pass]")).to_be_hidden()
    page.tap("text=Players and cards")
    expect(page.locator(".consequence:visible")).to_contain_text("needs a partner")


def test_only_the_rules_that_apply_are_shown(visit):
    page = visit(path="/new/").page
    page.tap("text=Bidding and Nil")
    names = "selects => selects.map(select => select.name)"
    assert "team_blind" not in page.locator("select:visible").evaluate_all(names)
    page.select_option("[name=bidding]", "team")
    expect(page.locator(".consequence:visible")).to_contain_text("has no Nil")
    shown = page.locator("select:visible").evaluate_all(names)
    assert shown == ["bidding", "team_blind", "first_hand"]


def test_our_rules_come_first_and_can_be_sent(visit):
    page = visit(path="/new/?preset=kitchen").page
    expect(page.locator("#preset-ours")).to_be_hidden()
    page.tap("text=How a match ends")
    page.select_option("[name=hands]", "6")
    expect(page.locator("#presets :checked")).to_have_count(0)
    page.tap("#save")
    expect(page.locator("#presets :checked")).to_have_value("ours")
    link = page.locator("#send").get_attribute("data-share")
    page.goto("/new/")
    expect(page.locator(".presets label:visible").first).to_contain_text("6 hands")
    page.tap("#preset-ours")
    ours = dealt(page)
    assert (ours["hands"], ours["bidding"]) == ("6", "team")
    page.goto("/new/")
    expect(page.locator("#presets :checked")).to_have_value("ours")
    friend = visit(path=link).page
    assert dealt(friend) == ours


def test_a_friends_rules_are_announced_until_they_are_changed(visit):
    page = visit(path="/new/?preset=kitchen").page
    page.tap("#save")  # so that the next page sends a change of its own
    expect(page.locator("#presets :checked")).to_have_value("ours")
    page.goto(page.locator("#send").get_attribute("data-share"))
    expect(page.locator("#preset-ours")).to_be_visible()
    page.tap("label:has([value=expert])")
    expect(page.locator("#sent")).to_be_visible()
    page.tap("#preset-quick")
    expect(page.locator("#sent")).to_be_hidden()


def test_saving_over_our_rules_asks_first_and_a_change_clears_what_was_said(visit):
    permissions = ["clipboard-read", "clipboard-write"]
    page = visit(path="/new/?nil=off&nil_value=50&target=300", permissions=permissions).page
    page.tap("#save")
    expect(page.locator("#preset-ours")).to_have_text("Our rules To 300 · No Nil")
    expect(page.locator("#saved")).to_contain_text("Saved")
    page.tap("#send")
    expect(page.locator("#send")).to_have_text("Link copied")
    page.tap("#preset-quick")
    expect(page.locator("#saved")).to_be_empty()
    expect(page.locator("#send")).to_have_text("Send to a friend")
    for answer, kept in [("Keep the old ones", "300"), ("Replace them", "200")]:
        page.tap("#save")
        page.tap(f"text={answer}")
        expect(page.locator("#replace")).to_be_hidden()
        assert stored(page)["rules.ours"]["rules"]["target"] == kept


def test_a_rule_is_explained_by_one_line_that_follows_the_choice(visit):
    page = visit(path="/new/").page
    page.tap("text=Scoring")
    page.select_option("[name=bags]", "none")
    line = page.locator(".field:has([name=bags]) .meaning:visible")
    expect(line).to_have_text(
        ["Tricks over your bid score nothing and cost nothing."], use_inner_text=True
    )


def test_back_keeps_the_choices_and_what_is_shown_is_dealt(visit):
    page = visit(path="/new/").page
    page.get_by_label("Expert").tap()
    page.tap("text=More games")
    page.tap("#preset-jokers")
    page.wait_for_url(lambda url: "deck=jokers" in url)
    page.goto("/rules/")
    page.go_back()
    expect(page.locator("#presets :checked")).to_have_value("jokers")
    expect(page.get_by_label("Expert")).to_be_checked()
    assert dealt(page)["deck"] == "jokers"


def test_the_focus_stays_on_a_game_picked_by_keyboard(visit):
    page = visit(path="/new/?preset=whiz").page
    page.tap("#save")
    page.goto("/new/")
    page.focus("#pick-standard")
    for key, game in [("ArrowUp", "ours"), ("ArrowDown", "standard")]:
        page.keyboard.press(key)
        expect(page.locator("#id_filled_from")).to_have_value(game)
        expect(page.locator(f"#pick-{game}")).to_be_focused()


def test_the_warning_is_in_view_beside_deal(visit, phase):
    page = visit(phase("trick"), "/new/", size=(320, 460)).page
    expect(page.locator(".caution")).to_be_in_viewport(ratio=1)
