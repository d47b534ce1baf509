import { silence } from "../../ui/sound";

const FRAME_EVERY = 1000; // ms

/** Keeps the screen lit, until the returned function is called. */
export function keepAwake(): () => void {
  const done = new AbortController();
  const hold = (navigator.wakeLock ? byWakeLock : byVideo)(done.signal);
  // A browser may refuse until the page is touched, and lets go whenever it is hidden.
  const tryToHold = () => void (document.hidden || hold().catch(() => {}));
  tryToHold();
  for (const gesture of ["pointerup", "click"]) addEventListener(gesture, tryToHold, done);
  document.addEventListener("visibilitychange", tryToHold, done);
  return () => done.abort();
}

function byWakeLock(done: AbortSignal): () => Promise<void> {
  let lock: WakeLockSentinel | undefined;
  done.addEventListener("abort", () => lock?.release());
  return async () => {
    if (lock && !lock.released) return;
    const granted = await navigator.wakeLock.request("screen");
    if (done.aborted || (lock && !lock.released)) await granted.release();
    else lock = granted;
  };
}

/** Asks Safari to mix this page's sound with the phone's music, and says whether it will. */
function sharesAudio(): boolean {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "ambient";
  return audioSession?.type === "ambient";
}

/**
 * Plain http has no wake lock, but a screen stays lit for a video. Chromium and Firefox count a live
 * stream with no sound. WebKit wants a sound track, and gets one only if that stops no music.
 */
function byVideo(done: AbortSignal): () => Promise<void> {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const paint = () => canvas.getContext("2d")?.fillRect(0, 0, canvas.width, canvas.height);
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  video.setAttribute("aria-hidden", "true");
  // Some versions of Chromium count only a video that fills a fifth of the window.
  video.style.cssText = `position: fixed; top: 0; left: 0; width: 100%; height: 100%;
    opacity: 0; pointer-events: none`;
  document.body.prepend(video);
  const frames = setInterval(paint, FRAME_EVERY);
  done.addEventListener("abort", () => {
    clearInterval(frames);
    video.srcObject = null;
    video.remove();
  });
  let stream: MediaStream | undefined;
  return async () => {
    if (!stream) {
      paint(); // Firefox cannot capture a canvas that has never been drawn on
      stream = canvas.captureStream();
      if (sharesAudio()) {
        stream.addTrack(silence());
        video.muted = false;
      }
      video.srcObject = stream;
    }
    await video.play();
  };
}
