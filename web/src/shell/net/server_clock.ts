const READINGS_KEPT = 3;

/** The server's time, whatever this device's own clock says. */
export class ServerClock {
  #offsets: number[] = [];

  /** A restarted server counts from zero again, so each connection starts afresh. */
  reset(now: number): void {
    this.#offsets = [];
    this.hear(now, 0);
  }

  hear(now: number, roundTrip: number): void {
    const offset = now + roundTrip / 2 - performance.now();
    this.#offsets = [...this.#offsets, offset].slice(-READINGS_KEPT);
  }

  /** A delayed message makes the server seem behind, so the latest estimate is the truest. */
  now(): number {
    return performance.now() + Math.max(...this.#offsets);
  }
}
