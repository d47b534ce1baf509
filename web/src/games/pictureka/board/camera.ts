import { signal } from "@preact/signals";
import { select } from "d3-selection";
import "d3-transition";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { clamp } from "../../../ui/clamp";
import { TAP_SLOP } from "../../../ui/input/taps";
import { ownLayer } from "../../../ui/layers";
import { mayMove } from "../../../ui/screen";
import { boxRound, middleOf, type Point, SIDE, TILE } from "./geometry";

export const ZOOM_STEP = 1.6;
const MARGIN = 20; // of baize round the board, in unzoomed px
const ROUND_A_TILE = 1.07; // so that its neighbours peep in
const CLOSEST = 2.4; // times the zoom at which one tile fills the window
const SMALLEST_SEARCHABLE_TILE = 190; // px on screen
const GLIDE = 350; // ms

/** d3 would take a finger anywhere on the glass, such as on a buzzer, for half of a pinch. */
function keepOwnTouches(event: TouchEvent): void {
  const window = event.currentTarget as HTMLElement;
  const own = [...event.touches].filter(({ target }) => window.contains(target as Node));
  Object.defineProperty(event, "touches", { value: own });
}

/** Which part of the board is on screen. */
export class Camera {
  readonly transform = signal(zoomIdentity);
  readonly size = signal<Point>([SIDE, SIDE]);
  readonly moving = signal(false);
  #window: HTMLElement | undefined;
  #wanted: number | number[] | "whole" | null = "whole";
  #zoom = zoom<HTMLElement, unknown>()
    .clickDistance(TAP_SLOP)
    .extent(() => [[0, 0], this.size.peek()])
    .translateExtent([
      [-MARGIN, -MARGIN],
      [SIDE + MARGIN, SIDE + MARGIN],
    ]);

  /** Returns a function that lets go again. */
  watch(window: HTMLElement, board: HTMLElement): () => void {
    this.#window = window;
    let land: (() => void) | undefined;
    this.#zoom
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent) this.#wanted = null;
        // A layer of its own moves smoothly; without one it is redrawn sharp.
        if (!land) {
          board.style.willChange = "transform";
          land = ownLayer(board);
          this.moving.value = true;
        }
        const { x, y, k } = transform;
        board.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
        this.transform.value = transform;
      })
      .on("end", () => {
        land?.();
        land = undefined;
        this.moving.value = false;
        board.style.removeProperty("will-change");
        board.style.setProperty(
          "--closeness",
          `${Math.sqrt(this.transform.peek().k / this.#widest)}`,
        );
      });
    window.addEventListener("touchstart", keepOwnTouches, { capture: true, passive: true });
    select(window).call(this.#zoom).on("dblclick.zoom", null);
    this.#resized(window);
    const resizing = new ResizeObserver(() => this.#resized(window));
    resizing.observe(window);
    return () => resizing.disconnect();
  }

  /** Whether the whole board is too small here to search. */
  get cramped(): boolean {
    return this.#widest * TILE < SMALLEST_SEARCHABLE_TILE;
  }

  get #widest(): number {
    return Math.min(...this.size.peek()) / (SIDE + 2 * MARGIN);
  }

  get #oneTile(): number {
    return Math.min(...this.size.peek()) / (TILE * ROUND_A_TILE);
  }

  /** Fills the window with a tile, with several, or with the board. */
  show(what: number | number[] | "whole", ownLayer = true): void {
    this.#wanted = what;
    if (what === "whole") this.#move(this.#centred([SIDE / 2, SIDE / 2], this.#widest), ownLayer);
    else if (Array.isArray(what)) this.#move(this.#round(what), ownLayer);
    else this.#move(this.#centred(middleOf(what), this.#oneTile), ownLayer);
  }

  /** Brings all of these tiles into sight, and closer if the board is cramped. */
  reveal(places: number[], ownLayer = true): void {
    if (this.cramped) this.show(places, ownLayer);
    else if (!boxRound(places).every((corner) => this.#sees(corner))) this.show("whole", ownLayer);
  }

  zoomBy(factor: number, round?: Point): void {
    const now = this.transform.peek();
    const k = clamp(now.k * factor, this.#widest, this.#oneTile * CLOSEST);
    const middle = now.invert(this.size.peek().map((length) => length / 2) as Point);
    this.#wanted = null;
    this.#move(this.#centred(round ?? middle, k), true);
  }

  keepInSight(point: Point): void {
    if (!this.#sees(point)) this.zoomBy(1, point);
  }

  #sees(point: Point): boolean {
    const [[x, y], [width, height]] = [this.transform.peek().apply(point), this.size.peek()];
    return x >= 0 && y >= 0 && x <= width && y <= height;
  }

  #round(places: number[]): ZoomTransform {
    const [[left, top], [right, bottom]] = boxRound(places);
    const [[width, height], spare] = [this.size.peek(), TILE * (ROUND_A_TILE - 1)];
    const k = Math.min(width / (right - left + spare), height / (bottom - top + spare));
    return this.#centred([(left + right) / 2, (top + bottom) / 2], k);
  }

  #resized(window: HTMLElement): void {
    if (!window.clientWidth || !window.clientHeight) return;
    this.size.value = [window.clientWidth, window.clientHeight];
    this.#zoom.scaleExtent([this.#widest, this.#oneTile * CLOSEST]);
    if (this.#wanted === null) select(window).call(this.#zoom.scaleBy, 1);
    else this.show(this.#wanted, false);
  }

  #centred([x, y]: Point, k: number): ZoomTransform {
    const [width, height] = this.size.peek();
    const wanted = zoomIdentity.translate(width / 2 - x * k, height / 2 - y * k).scale(k);
    return this.#zoom.constrain()(wanted, [[0, 0], this.size.peek()], this.#zoom.translateExtent());
  }

  #move(to: ZoomTransform, ownLayer: boolean): void {
    if (!this.#window) return;
    const window = select(this.#window);
    // A move to where it is would still redraw the whole board, twice.
    const moves = `${to}` !== `${this.transform.peek()}`;
    if (ownLayer && moves && mayMove())
      window.transition().duration(GLIDE).call(this.#zoom.transform, to);
    else window.call(this.#zoom.transform, to);
  }
}
