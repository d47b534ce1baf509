"""The page ignores a tap on what has only just changed, and a test is quicker than any person."""

from contextlib import contextmanager

# A second passes before each click, except in a hurry, when no time passes at all.
TAKES_ITS_TIME = """() => {
    let [now, ahead, frozen] = [Date.now, 0, null];
    const shifted = Date.now = () => (frozen ?? now()) + ahead;
    addEventListener("click", (click) => {
        if (Date.now !== shifted) [now, Date.now] = [Date.now, shifted]; // Playwright's clock
        ahead += frozen ? 0 : 1000;
        // However busy the machine, a tap has waited only as long as a test says.
        const made = () => new Event("now").timeStamp - (window.tapsWait ?? 0);
        Object.defineProperty(click, "timeStamp", {get: made});
    }, true);
    window.hurry = (on) => { [ahead, frozen] = [ahead + 1000, on ? frozen ?? now() : null]; };
}"""


@contextmanager
def in_a_hurry(screen):
    screen.at_rest()
    screen.page.evaluate("hurry(true)")
    yield
    screen.page.evaluate("hurry(false)")
