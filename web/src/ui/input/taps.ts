export const TAP_SLOP = 10; // px that a finger may slide and still be tapping
const RESTING = 500; // ms after which one of several fingers is only lying there

type Point = [x: number, y: number];

interface Press<Aim> {
  aim: Aim;
  began: number;
  /** Whether another finger came down just before it, or since. */
  joined: boolean;
  /** Where each finger was when it first shared the glass with this one, itself included. */
  from: Map<number, Point>;
}

/** Tells taps from drags, pinches and resting fingers, however many fingers are down. */
export class Taps<Aim> {
  #fingers = new Map<number, Point>();
  #lastDown = 0;
  #presses = new Map<number, Press<Aim>>();

  /** `aim` is handed back if this turns out to be a tap. */
  down(event: PointerEvent, aim: Aim): void {
    const { pointerId, clientX, clientY, timeStamp } = event;
    // Nothing else is down, so whatever is remembered was lifted without an event.
    if (event.isPrimary) for (const finger of this.#fingers.keys()) this.#forget(finger);
    const joined = this.#fingers.size > 0 && timeStamp - this.#lastDown < RESTING;
    this.#lastDown = timeStamp;
    this.#fingers.set(pointerId, [clientX, clientY]);
    for (const press of this.#presses.values()) {
      press.from.set(pointerId, [clientX, clientY]);
      press.joined = true;
    }
    if (event.button === 0)
      this.#presses.set(pointerId, { aim, began: timeStamp, joined, from: new Map(this.#fingers) });
  }

  move({ pointerId, clientX, clientY }: PointerEvent): void {
    if (!this.#fingers.has(pointerId)) return;
    this.#fingers.set(pointerId, [clientX, clientY]);
    // All fingers count, since in a pinch one of them may keep still.
    for (const [pressing, { from }] of this.#presses) {
      let slide = 0;
      for (const [finger, [x, y]] of from) {
        const now = this.#fingers.get(finger);
        if (now) slide += Math.hypot(now[0] - x, now[1] - y);
      }
      if (slide > TAP_SLOP) this.#presses.delete(pressing);
    }
  }

  /** Gives what was tapped, if anything. */
  up(event: PointerEvent): Aim | undefined {
    this.move(event);
    const press = this.#presses.get(event.pointerId);
    this.#forget(event.pointerId);
    const rested = press?.joined && event.timeStamp - press.began > RESTING;
    return rested ? undefined : press?.aim;
  }

  cancel({ pointerId }: PointerEvent): void {
    this.#forget(pointerId);
  }

  #forget(finger: number): void {
    this.#fingers.delete(finger);
    this.#presses.delete(finger);
  }
}
