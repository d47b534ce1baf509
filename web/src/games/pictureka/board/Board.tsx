import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { tell } from "../../../ui/a11y/access";
import { releaseFocus } from "../../../ui/a11y/focus";
import { classes } from "../../../ui/classes";
import { mayMove } from "../../../ui/screen";
import { useTable } from "../table";
import type { Lie } from "../types";
import { say } from "../words";
import styles from "./Board.module.css";
import type { Camera } from "./camera";
import { cellOf, PITCH, type Point, placeAt, SIDE, TILE } from "./geometry";
import { type OnTap, usePointing } from "./pointing";

const FLIP = 800; // ms; the faces change places half-way, in Board.css
const ASK_AGAIN = 1000; // ms after a picture fails to come

interface Props {
  camera: Camera;
  layout: Lie[];
  /** Null while a tap would mean nothing. */
  onTap: OnTap | null;
  /** Whether the keys 1 to 9 are buzzers, and so not for showing tiles. */
  buzzing?: boolean;
  children: ComponentChildren;
}

export const placedAt = ([x, y]: Point) => ({ left: `${x}px`, top: `${y}px` });

export function overTile(place: number) {
  const [column, row] = cellOf(place);
  const size = `${TILE}px`;
  return { width: size, height: size, translate: `${column * PITCH}px ${row * PITCH}px` };
}

export function Board({ camera, layout, onTap, buzzing, children }: Props) {
  const window = useRef<HTMLDivElement>(null);
  const board = useRef<HTMLDivElement>(null);
  const [touch, setTouch] = useState<Point | null>(null);
  const { face, view, phase } = useTable();
  // Until the first search is over, everyone's faces share one Wi-Fi, and a back is seldom needed.
  const mayFlip =
    view.turn > 1 || phase.type === "verdict" || ("back" in phase && phase.back.symbol === "flip");
  const [arrived, setArrived] = useState<string[]>([]);
  // After a picture is erased, the face that is on show will do until the new one comes.
  const isIn = ({ tile, side }: Lie) => {
    const [path] = face(tile, side).split("?");
    return arrived.some((each) => each.split("?")[0] === path);
  };
  const { aim, handlers } = usePointing(camera, !buzzing, (point, reach) => {
    // The server would judge it on a picture that this player has not seen.
    if (!isIn(layout[placeAt(point)] as Lie)) return;
    if (onTap) setTouch(point);
    onTap?.(point, reach);
  });
  useLayoutEffect(
    () => camera.watch(window.current as HTMLElement, board.current as HTMLElement),
    [camera],
  );
  const live = onTap !== null;
  useEffect(() => {
    // The button that began the mission has gone, and keys need somewhere to land.
    if (live && document.activeElement === document.body) window.current?.focus();
    if (!live && document.activeElement === window.current) releaseFocus();
  }, [live]);
  // In tile order, because an element that is moved in the page loses its transition.
  const tiles = layout
    .map((lie, place) => ({ lie, place }))
    .sort((a, b) => a.lie.tile - b.lie.tile);
  return (
    <div
      ref={window}
      class={classes(
        "porthole",
        styles.boardWindow,
        live && styles.live,
        !aim && !buzzing && styles.unaimed,
      )}
      role="application"
      data-landing={live || undefined}
      aria-label={buzzing ? tell("board_with_buzzers") : say("board")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: keys aim and tap on it
      tabIndex={0}
      {...handlers}
    >
      <div ref={board} class={styles.board} style={{ width: `${SIDE}px`, height: `${SIDE}px` }}>
        {tiles.map(({ lie, place }) => (
          <Tile
            key={lie.tile}
            lie={lie}
            place={place}
            late={!isIn(lie)}
            backs={mayFlip && layout.every(isIn)}
            onArrival={(address) => setArrived((others) => [...others, address])}
          />
        ))}
        {children}
        {touch && <i key={touch} class={styles.ripple} style={placedAt(touch)} />}
        {aim && <i class={styles.aim} style={placedAt(aim)} />}
      </div>
    </div>
  );
}

interface TileProps {
  lie: Lie;
  place: number;
  /** Whether the picture that should be uppermost has yet to come. */
  late: boolean;
  /** Whether to fetch the face that lies downwards. */
  backs: boolean;
  onArrival: (address: string) => void;
}

function askAgain({ currentTarget: picture }: { currentTarget: HTMLImageElement }): void {
  setTimeout(() => picture.isConnected && picture.setAttribute("src", picture.src), ASK_AGAIN);
}

function Tile({ lie, place, late, backs, onArrival }: TileProps) {
  const { face, phase } = useTable();
  const element = useRef<HTMLDivElement>(null);
  // Counted on past a full turn, so that three quarters to none does not spin backwards.
  const quarters = useRef(lie.turns);
  quarters.current += ((((lie.turns - quarters.current + 1) % 4) + 4) % 4) - 1;
  // A flip waits for its picture, so that it never turns up a blank.
  const side = useRef(lie.side);
  const up = late ? side.current : lie.side;
  const fetched = useRef(new Set<number>()).current.add(lie.side);
  if (backs) fetched.add(1 - lie.side);
  useLayoutEffect(() => {
    if (side.current !== up && mayMove()) {
      const edgeOn = (way: number) => `perspective(1800px) scale(1.12) rotateY(${way * 90}deg)`;
      const flat = "perspective(1800px) scale(1) rotateY(0deg)";
      element.current?.animate(
        { transform: [flat, edgeOn(1), edgeOn(-1), flat], offset: [0, 0.5, 0.5, 1] },
        { duration: FLIP, easing: "ease-in-out" },
      );
    }
    side.current = up;
  }, [up]);
  const moving = up !== lie.side || (phase.type === "settling" && phase.places.includes(place));
  return (
    <div
      ref={element}
      class={classes(styles.tile, moving && styles.moving)}
      data-place={place}
      style={overTile(place)}
    >
      <div class={styles.tileFaces} style={{ rotate: `${quarters.current * 90}deg` }}>
        {[...fetched].map((each) => (
          <img
            key={each}
            class={classes(each !== up && styles.down)}
            src={face(lie.tile, each)}
            fetchpriority={each === lie.side ? "high" : "low"}
            onLoad={() => onArrival(face(lie.tile, each))}
            onError={askAgain}
            draggable={false}
            alt=""
          />
        ))}
      </div>
    </div>
  );
}
