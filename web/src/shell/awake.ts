/** Keeps the screen lit. Plain http has no wake lock, so there the library plays a tiny video. */
export function keepAwake(): () => void {
  const done = new AbortController();
  import("nosleep.js").then(
    ({ default: NoSleep }) => {
      if (done.signal.aborted) return;
      const lock = new NoSleep();
      // A browser may refuse until the page is touched, and lets go whenever it is hidden.
      const hold = () => void (lock.isEnabled || lock.enable().catch(() => {}));
      hold();
      addEventListener("pointerup", hold, done);
      document.addEventListener(
        "visibilitychange",
        () => (document.hidden ? lock.disable() : hold()),
        done,
      );
      done.signal.onabort = () => lock.disable();
    },
    () => {}, // the game is no worse for a dim screen
  );
  return () => done.abort();
}
