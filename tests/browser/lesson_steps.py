"""Teaching a lesson, in a browser."""

from playwright.sync_api import expect

from parlour.engine.pack import UPLOADED
from parlour.games.lesson.rules import COUNTDOWN
from testkit.games.lessons import give_words, spots

# Headless Chromium has no voices, and takes no stand-in for one on a real utterance.
VOICES = """(tags) => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () => tags.map((lang) => ({lang, localService: true}));
    speechSynthesis.speak = (speech) => {
        if (speech.text) spoken.push([speech.text, speech.voice?.lang]);
        speech.onend?.();
    };
}"""


def with_voices(screen, *tags):
    screen.page.add_init_script(f"({VOICES})({list(tags)})")
    return screen


def word_on(screen):
    return screen.page.locator(".WordCard_word-card h1 [translate=no]").first


class Classroom:
    def __init__(self, site, teacher):
        self.site, self.teacher, self.pupils = site, teacher, []
        teacher.visit().press("Teach your own words to a class")
        expect(teacher.page.get_by_role("dialog", name="Which words?")).to_be_visible()
        self.code = teacher.page.locator(".Invitation_room-code").inner_text()

    def chooses(self, pack):
        site, teacher = self.site, self.teacher
        give_words(site, self.code, pack)
        teacher.page.reload()
        teacher.press(teacher.page.get_by_role("dialog").get_by_role("button", name="Week 3"))
        teacher.sees("Every word has its picture")
        assert site.room(self.code).record.options["pack"] == UPLOADED
        return self

    @property
    def state(self):
        return self.site.room(self.code).play.match.state

    @property
    def word(self):
        return self.state.words.entries[self.state.rounds[-1].question.entry].word

    def admits(self, pupil, name):
        self.pupils.append(pupil.joins(f"{self.code}#{self.site.room(self.code).record.key}", name))
        return pupil

    def starts(self):
        self.teacher.sees(f"{len(self.pupils)} pupil")
        self.teacher.press("Start the game")
        self.teacher.sees("Get ready!")
        self.site.advance(COUNTDOWN)

    def spot(self, pupil, right=True):
        again = sum(each.again for each in self.state.rounds)
        pupil.sees(f"Second chance {again} of" if again else f"Word {self.state.number} of")
        spot = spots(self.state, self.pupils.index(pupil), right)[0]
        return pupil.page.locator(".Board_spot").nth(spot)

    def taps(self, pupil, right=True):
        pupil.press(spot := self.spot(pupil, right))
        expect(spot).to_have_attribute("data-mark", "right" if right else "wrong")
