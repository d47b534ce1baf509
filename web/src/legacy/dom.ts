// What the app uses of the DOM that Chromium 79 lacks. core-js covers only the language.

function listenersTakeSignals(): boolean {
  let asked = false;
  new EventTarget().addEventListener("", null, {
    get signal() {
      asked = true;
      return undefined;
    },
  });
  return asked;
}

if (!listenersTakeSignals()) {
  const { addEventListener: listen } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const target = this ?? window;
    const signal = typeof options === "object" ? options?.signal : undefined;
    if (signal?.aborted) return;
    listen.call(target, type, listener, options);
    signal?.addEventListener("abort", () => target.removeEventListener(type, listener, options));
  };
}

for (const name of ["Label", "Disabled"]) {
  if (`aria${name}` in Element.prototype) continue;
  Object.defineProperty(Element.prototype, `aria${name}`, {
    get(this: Element) {
      return this.getAttribute(`aria-${name.toLowerCase()}`);
    },
  });
}
