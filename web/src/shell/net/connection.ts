import { signal } from "@preact/signals";
import { beforeNews } from "../../ui/input/stray_taps";
import type {
  Act,
  Cheer,
  Cheered,
  FromClient,
  FromServer,
  Goodbye,
  Hello,
  Refused,
  RoomView,
} from "../types";
import { at } from "./address";
import { reloadUnlessBuildIs } from "./new_build";
import { patched } from "./patches";
import { ServerClock } from "./server_clock";

const RETRY_AFTER = [100, 500, 1000, 2000, 3000]; // ms
const RETRY_WHEN_BUSY = 10_000;
const PASSING = ["closing", "not_stored", "too_busy"]; // reasons for a goodbye that may not last
const SUSPECT_SILENCE = 5000;
const LONGEST_SILENCE = 12_000; // ms; the server pings after four seconds of it

export type Order = Omit<Act, "type" | "id">;

interface Unanswered {
  message: Act;
  answer: (refusal: Refused | null) => void;
}

/** The line to one room. It mends itself, and an action sent on it counts exactly once. */
export class Connection {
  readonly room = signal<RoomView | null>(null);
  readonly online = signal(false);
  readonly goodbye = signal<Goodbye | null>(null);
  /** Why the line is down, if the server has said. */
  readonly excuse = signal<Goodbye | null>(null);
  onCheer: ((cheer: Cheered) => void) | undefined;
  readonly clock = new ServerClock();

  #socket: WebSocket | undefined;
  #closed = new AbortController();
  #failures = 0;
  #lastHeard = Date.now();
  #timer: number | undefined;
  #unanswered = new Map<Act["id"], Unanswered>();
  #previewing: { id: string; answer: (answer: unknown) => void } | undefined;
  // crypto.randomUUID is withheld on plain http.
  #idPrefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #sent = 0;

  constructor(
    private readonly code: string,
    private readonly hello: Hello,
  ) {
    this.#open();
    // After a sleep or a change of network, a socket can be dead and still look open.
    const hurry = (event: Event) => {
      const suspect = event.type === "online" || Date.now() - this.#lastHeard > SUSPECT_SILENCE;
      if (!document.hidden && (suspect || !this.online.value)) this.#open();
    };
    addEventListener("online", hurry, { signal: this.#closed.signal });
    document.addEventListener("visibilitychange", hurry, { signal: this.#closed.signal });
  }

  close(): void {
    this.#closed.abort();
    this.#hangUp();
    clearTimeout(this.#timer);
  }

  /** Resolves to the refusal, if there is one. */
  act(order: Order): Promise<Refused | null> {
    const [id, game] = [`${this.#idPrefix}-${++this.#sent}`, this.room.value?.play?.number];
    const message: Act = { type: "act", id, game, ...order };
    return new Promise((answer) => {
      this.#unanswered.set(message.id, { message, answer });
      if (this.online.value) this.#send(message);
    });
  }

  /** Resolves to null if it is refused, overtaken by a later one, or lost with the line. */
  preview(query: Record<string, unknown>): Promise<unknown> {
    this.#previewing?.answer(null);
    const id = `${this.#idPrefix}-${++this.#sent}`;
    return new Promise((answer) => {
      this.#previewing = { id, answer };
      if (this.online.value) this.#send({ type: "preview", id, query });
      else answer(null);
    });
  }

  /** Never sent again: a late cheer would be for something else. */
  cheer(cheer: Omit<Cheer, "type">): void {
    if (this.online.value) this.#send({ type: "cheer", ...cheer });
  }

  #open(): void {
    this.#hangUp();
    if (this.goodbye.value) return;
    const socket = new WebSocket(at(`api/rooms/${this.code}/socket`).href.replace(/^http/, "ws"));
    socket.onopen = () => this.#send(this.hello);
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => {
      this.#hangUp();
      const soon = RETRY_AFTER[Math.min(this.#failures++, RETRY_AFTER.length - 1)];
      this.#openAfter(this.excuse.value?.error === "too_busy" ? RETRY_WHEN_BUSY : soon);
    };
    this.#socket = socket;
    this.#openAfter(LONGEST_SILENCE);
  }

  #openAfter(delay: number | undefined): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#open(), delay);
  }

  #hangUp(): void {
    const socket = this.#socket;
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    this.#previewing?.answer(null);
    this.online.value = false;
  }

  #send(message: FromClient): void {
    this.#socket?.send(JSON.stringify(message));
  }

  #receive(message: FromServer): void {
    this.#lastHeard = Date.now();
    this.#openAfter(LONGEST_SILENCE);
    switch (message.type) {
      case "view":
        beforeNews();
        this.clock.reset(message.now);
        this.#welcomed(message.view as RoomView);
        reloadUnlessBuildIs(message.build, () => this.#isSettled());
        break;
      case "patch":
        beforeNews();
        this.room.value = patched(this.room.value, message.changes);
        break;
      case "ping":
        this.#send({ type: "pong", id: message.id });
        this.clock.hear(message.now, message.round_trip);
        break;
      case "previewed":
        if (message.id === this.#previewing?.id) this.#previewing.answer(message.answer);
        break;
      case "cheered":
        this.onCheer?.(message);
        break;
      case "done":
      case "refused":
        this.#answer(message.id ?? "", message.type === "refused" ? message : null);
        break;
      case "error":
        (PASSING.includes(message.error) ? this.excuse : this.goodbye).value = message;
    }
  }

  #isSettled(): boolean {
    const uploading = this.room.value?.obstacle?.error === "uploading";
    return this.online.value && this.#unanswered.size === 0 && !uploading;
  }

  #welcomed(room: RoomView): void {
    this.#failures = 0;
    this.excuse.value = null;
    this.room.value = room;
    this.online.value = true;
    for (const [id, { message }] of this.#unanswered) {
      if (message.game === room.play?.number) this.#send(message);
      else this.#answer(id, null);
    }
  }

  #answer(id: Act["id"], refusal: Refused | null): void {
    if (id === this.#previewing?.id) this.#previewing.answer(null);
    this.#unanswered.get(id)?.answer(refusal);
    this.#unanswered.delete(id);
  }
}
