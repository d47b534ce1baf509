import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useSecondsUntil } from "../../../shell/room/game_clock";
import { Badge, seatColour } from "../../../ui/components/Badge";
import { Icon } from "../../../ui/components/Icon";
import { useTable } from "../table";
import type { Lock, Ring } from "../types";
import { overTile, placedAt } from "./Board";
import { drawnAt, PLACES, SIDE, TILE } from "./geometry";
import { hintedIn } from "./Hint";
import styles from "./Marks.module.css";

const BREATHING_SPACE = 4; // unzoomed px between a picture and its ring

export const keyOf = (ring: Ring) => `${ring.x} ${ring.y}`;

/** An object that has left the board with a deleted picture has a ring of no size. */
const isDrawn = (ring: Ring) => ring.radius > 0;

export function Circle(props: {
  ring: Ring;
  kind: "found" | "along" | "missed" | "unknown" | "wrong" | "answer";
  style?: object;
  children?: ComponentChildren;
}) {
  const { x, y, radius } = props.ring;
  if (!isDrawn(props.ring)) return null;
  const size = `${2 * (radius * TILE + BREATHING_SPACE)}px`;
  const style = { ...placedAt([drawnAt(x), drawnAt(y)]), width: size, height: size };
  return (
    <div class={styles.ring} data-kind={props.kind} style={{ ...style, ...props.style }}>
      {props.children}
    </div>
  );
}

/** All that is drawn on top of the pictures: finds, misses and hints. `lit` dims all others. */
export function Marks({ lit }: { lit?: Ring[] }) {
  const table = useTable();
  const { phase, seat, sidesFind } = table;
  const found = ("attempt" in phase && phase.attempt?.finds) || [];
  // Several sides may have found the same object.
  const finds = [...new Map(found.map((find) => [keyOf(find.ring), find])).values()];
  const claims =
    phase.type === "racing"
      ? phase.claims
      : phase.type === "verdict" && phase.claim
        ? [phase.claim]
        : [];
  const rejected = phase.type === "verdict" ? phase.rejected : [];
  // A hint rules other tiles out only where there is one picture to find.
  const hinted = "card" in phase && phase.card?.colour === "blue" ? hintedIn(table) : [];
  return (
    <>
      {PLACES.filter((place) => hinted.length > 0 && !hinted.includes(place)).map((place) => (
        <div key={place} class={styles.ruledOut} style={overTile(place)} />
      ))}
      {lit && <Spotlights rings={lit} />}
      {!lit &&
        phase.type === "verdict" &&
        !(phase.winner === null && phase.missed.length === 0) && (
          <Spotlights
            rings={[
              ...phase.missed,
              ...rejected,
              ...[...finds, ...claims].map((mark) => mark.ring),
            ]}
          />
        )}
      {phase.type === "verdict" &&
        phase.missed.map((ring) => <Circle key={keyOf(ring)} ring={ring} kind="missed" />)}
      {finds.map((find, index) => (
        <Circle
          key={keyOf(find.ring)}
          ring={find.ring}
          kind="found"
          style={seatColour(seat(find.seat).badge)}
        >
          {table.family && (table.shared || phase.type === "verdict") ? (
            <Badge of={seat(find.seat)} />
          ) : (
            <b class="display">{index + 1}</b>
          )}
        </Circle>
      ))}
      {phase.type === "searching" &&
        phase.along.map((find) => (
          <Circle
            key={keyOf(find.ring)}
            ring={find.ring}
            kind="along"
            style={seatColour(seat(find.seat).badge)}
          />
        ))}
      {phase.type === "searching" &&
        phase.unknown.map(({ ring, seat: number }) => (
          <Unknown key={`${number} ${keyOf(ring)}`} ring={ring} />
        ))}
      {rejected.map((ring) => (
        <Crossed key={keyOf(ring)} ring={ring} />
      ))}
      {claims.map((claim) => (
        <Circle
          key={claim.seat}
          ring={claim.ring}
          kind="found"
          style={seatColour(seat(claim.seat).badge)}
        >
          {!sidesFind && <Badge of={seat(claim.seat)} />}
        </Circle>
      ))}
      {"locks" in phase &&
        phase.locks.map((lock) => <Wrong key={`${lock.seat} ${lock.misses}`} lock={lock} />)}
    </>
  );
}

/** Dims the board, apart from these objects. */
function Spotlights({ rings }: { rings: Ring[] }) {
  const beyond = { x: -SIDE, y: -SIDE, width: 3 * SIDE, height: 3 * SIDE };
  return (
    <svg class={styles.spotlights} width={SIDE} height={SIDE} aria-hidden="true">
      <mask id="spotlights">
        <rect {...beyond} fill="#fff" />
        {rings.filter(isDrawn).map((ring, index) => (
          <circle
            key={index}
            cx={drawnAt(ring.x)}
            cy={drawnAt(ring.y)}
            r={ring.radius * TILE + BREATHING_SPACE}
          />
        ))}
      </mask>
      <rect {...beyond} mask="url(#spotlights)" fill="var(--deep)" opacity="0.6" />
    </svg>
  );
}

function Wrong({ lock }: { lock: Lock }) {
  if (useSecondsUntil(lock.until) === 0 || !lock.ring) return null;
  return <Crossed ring={lock.ring} />;
}

/** A picture that Parlour cannot judge. */
export function Unknown({ ring }: { ring: Ring }) {
  return (
    <Circle ring={ring} kind="unknown">
      <b class="display">?</b>
    </Circle>
  );
}

function Crossed({ ring }: { ring: Ring }) {
  return (
    <Circle ring={ring} kind="wrong">
      <b>
        <Icon of={X} />
      </b>
    </Circle>
  );
}
