import { language } from "../i18n/language";

const TIME_TO_START = 1000; // ms

// iOS ignores speech, with no event, until the page has once spoken during a tap or a key.
const unlocked = new AbortController();
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, unlock, { capture: true, signal: unlocked.signal });
}

function unlock({ isTrusted }: Event): void {
  if (!isTrusted || !("speechSynthesis" in window)) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { volume: 0 }));
  unlocked.abort();
}

/** Reads this out in the device's language. Resolves to whether it could. */
export function speak(text: string): Promise<boolean> {
  if (!("speechSynthesis" in window)) return Promise.resolve(false);
  return new Promise((done) => {
    const speech = Object.assign(new SpeechSynthesisUtterance(text), { lang: language, rate: 0.9 });
    speech.onend = () => done(true);
    speech.onerror = ({ error }) => done(error === "interrupted" || error === "canceled");
    speechSynthesis.cancel();
    speechSynthesis.speak(speech);
    setTimeout(() => {
      if (!speechSynthesis.speaking && !speechSynthesis.pending) done(false);
    }, TIME_TO_START);
  });
}
