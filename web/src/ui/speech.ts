import { language } from "./language";

/** Reads this out in the device's language. Resolves to whether it could. */
export function speak(text: string): Promise<boolean> {
  if (!("speechSynthesis" in window)) return Promise.resolve(false);
  return new Promise((done) => {
    const speech = Object.assign(new SpeechSynthesisUtterance(text), { lang: language, rate: 0.9 });
    speech.onend = () => done(true);
    speech.onerror = ({ error }) => done(error === "interrupted" || error === "canceled");
    speechSynthesis.cancel();
    speechSynthesis.speak(speech);
  });
}
