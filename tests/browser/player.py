from contextlib import contextmanager

PLAYABLE = ".hand button:not([aria-disabled])"
TO_TAP = f"#moves:not([data-forced=last]) {PLAYABLE}"  # the last card plays itself

# The page times presses by their stamps. A test moves this clock on, and never has to wait.
OWN_CLOCK = """
    window.now = 10_000;
    Object.defineProperty(Event.prototype, "timeStamp", { get() { return this.at ??= now } });
"""

# A forced card plays itself soon after a page opens. Most tests want to be the one who plays it.
HOLD_THE_FORCED_CARD = """
    addEventListener("playedout", event => event.stopImmediatePropagation(), { once: true });
"""


class Player:
    """Works a page as a person would."""

    def __init__(self, page):
        self.page = page

    @property
    def position(self):
        return self.page.input_value("[name=position]")

    @property
    def cards(self):
        return self.page.eval_on_selector_all(".hand button", "all => all.map(b => b.value)")

    @property
    def focused(self):
        return self.page.evaluate("document.activeElement.value")

    @property
    def heard(self):
        return self.page.locator("#announcer p").all_text_contents()

    def sees(self, selector):
        return self.page.locator(selector).count() > 0

    def wait_for_turn(self):
        self.page.wait_for_selector(".cues i", state="detached")

    @contextmanager
    def moving(self, *, watch=True):
        """Waits for the table to be replaced, and then for the playback to end."""
        old = self.page.query_selector("#moves")
        yield
        old.wait_for_element_state("hidden")
        if watch:
            self.wait_for_turn()

    def pause(self, milliseconds=700):
        """By default, for long enough that the next press is no half of a double one."""
        self.page.evaluate(f"now += {milliseconds}")

    def tap(self, selector, **options):
        self.pause()
        with self.moving(**options):
            self.page.locator(selector).first.tap()

    def press(self, key):
        self.pause()
        with self.moving():
            self.page.keyboard.press(key)

    def tap_out_hand(self):
        """Taps by position, which is far quicker than Playwright's own checks before each tap."""
        while spot := self.page.evaluate(NEXT_TAP, f'.choices [value="3"], {TO_TAP}'):
            with self.moving():
                self.page.touchscreen.tap(*spot)
        self.page.wait_for_selector("#summary")
        self.wait_for_turn()

    def stat(self, name):
        return self.page.locator(f"[data-stat={name}]").first.text_content()


# After a pause, and once the cards have closed up.
NEXT_TAP = """async selector => {
    now += 700;
    await Promise.all(document.getAnimations().filter(each => each.id).map(each => each.finished));
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
