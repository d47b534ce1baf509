"""A lesson that has been taught, and a browser that may read its report."""

from testkit.games.classes import Class


def taught(party, *names, **how):
    """The first pupil misses every word, and each of the others some. Returns who tapped what."""
    lesson, missed = Class(party, *names, **how).starts(), {}
    while not lesson.state.returned and lesson.state.phase != "over":
        for n, name in enumerate(lesson.pupils):
            if n == 0 or (n * 7 + 3 * lesson.state.number) % (3 + lesson.state.number % 9) == 0:
                missed[name, lesson.word] = lesson.taps(name, False, n % 3)
            elif (n + lesson.state.number) % 17:
                lesson.taps(name)
            if n == len(names) * 3 // 4:
                party.site.advance(6500)
        lesson.goes_on()
    return (lesson.ends() if lesson.state.returned else lesson), missed


def with_key(screen, lesson):
    screen.page.add_init_script(f"localStorage['parlour.shelf.key/'] = '{lesson.shelf.key}'")
    return screen
