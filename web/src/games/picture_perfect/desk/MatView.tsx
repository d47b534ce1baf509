import { computed } from "@preact/signals";
import { clamp } from "../../../ui/clamp";
import { classes } from "../../../ui/classes";
import { useSize } from "../../../ui/screen";
import { isDecoration } from "../names";
import { Portrait } from "../parts/Portrait";
import { faceOf, type Lens, type Piece, piecesOf, project } from "../scene/lens";
import { corners, Scene } from "../scene/Scene";
import { useTable } from "../table";
import type { Flat, Place, Stage } from "../types";
import { say } from "../words";
import { carriedItem, placeUnder, useCarry, useInHand } from "./carrying";
import { useDesk } from "./desk";
import { itemsAt } from "./edits";
import { useMatKeys } from "./keys";
import styles from "./MatView.module.css";
import { KeysHint, PlaceButton } from "./Places";

// The player's chair, in spaces: far back and high up, so that every row is easy to reach.
const CHAIR = { x: 0, distance: 14, pivot: 1 };
const ACROSS = 5.8;
const LEAST_TALL = 4.5;
const CARPET = { front: 0, back: 4.16 };
const BACKDROP = { depth: 4.25, scale: 0.36 };
const CAMEO = 0.46; // a face shown beside whoever hides it
const HALF_BODY = 0.35;
const PLUS = "m-.2 0a.2 .2 0 1 0 0-.001m.11 0h.18m-.09-.09v.18";
const SPOT = { width: 0.9, fronts: { "1": 0.2, "2": 1.15 }, backs: { "1": 1.15, "2": 2 } };

/** The higher the window, the higher the chair and the larger the figures. */
function chairFor(tall: number): Lens {
  const shrink = clamp(tall * 0.132, 0.58, 0.68);
  const carpet = Math.min(tall - shrink * 1.6, 4.7);
  const probe = { ...CHAIR, y: 1, shrink };
  const perHeight = project(probe, 0, 0, CARPET.front).y - project(probe, 0, 0, CARPET.back).y;
  return { ...probe, y: carpet / perHeight };
}

function areaOf(stage: Stage, place: string): Flat {
  const [{ x }, row] = [stage.places[place] as Place, place[1] as "1" | "2"];
  const [left, right] = [x - SPOT.width / 2, x + SPOT.width / 2];
  const spot = { left, right, front: SPOT.fronts[row], back: SPOT.backs[row] };
  return stage.squares[place] ?? { ...spot, y: stage.table_height / 2, colour: "" };
}

/** The wall in small, three times over, since only a strip of it is in view from so high. */
function Backdrop({ foot }: { foot: number }) {
  const { href, box } = useTable().sprite("wall");
  const [width, height] = [box.width * BACKDROP.scale, box.height * BACKDROP.scale];
  return [-1.5, -0.5, 0.5].map((along) => (
    <image
      key={along}
      href={href}
      x={along * width}
      y={foot - height}
      width={width * 1.002}
      height={height}
      preserveAspectRatio="none"
    />
  ));
}

/** The mat from the player's chair. `lit` is a zone. */
export function MatView({ lit }: { lit: string | null }) {
  const { stage, sprite } = useTable();
  const { mat, chosen, lifted, isPlaced, pick, takes, touch } = useDesk();
  const carry = useCarry();
  const [ref, size] = useSize<HTMLDivElement>();
  const keys = useMatKeys();
  const px = Math.min(size.width / ACROSS, size.height / LEAST_TALL) || 1;
  const [wide, tall] = [size.width / px, size.height / px];
  const lens = chairFor(tall || LEAST_TALL);
  const [left, top] = [-wide / 2, project(lens, 0, 0, CARPET.front).y - tall];
  const over = (x: number, y: number, width: number, height: number) => ({
    left: `${(x - left) * px}px`,
    top: `${(y - top) * px}px`,
    width: `${width * px}px`,
    height: `${height * px}px`,
  });
  const boxOf = ({ left, right, front, back, y }: Flat) => {
    const middle = (front + back) / 2;
    const [from, to] = [project(lens, left, y, middle).x, project(lens, right, y, middle).x];
    const [far, near] = [project(lens, 0, y, back).y, project(lens, 0, y, front).y];
    return over(from, far, to - from, near - far);
  };
  const pieces = piecesOf(stage, mat);
  const isBuried = (piece: Piece) => {
    const face = faceOf(stage, lens, piece);
    return (
      !isDecoration(piece.item) &&
      pieces.some((other) => {
        const foot = project(lens, other.x, other.y, other.z);
        const crown = foot.y - sprite(other.item).height * foot.scale;
        return other.z < piece.z && Math.abs(foot.x - face.x) < 0.4 * foot.scale && crown < face.y;
      })
    );
  };
  const vacant = stage.spaces.filter((space) => !itemsAt(mat, space).length);
  const vacancies = vacant.map((space) => {
    const { left, front } = areaOf(stage, space);
    const { x, y } = project(lens, left + 0.475, 0, front + 0.475);
    return <path key={space} class={styles.vacancy} d={`M${x} ${y}${PLUS}`} />;
  });
  // A tap puts a newcomer on a free place through whatever stands in front, so the marks show too.
  const placingNewcomer = lifted && !isPlaced(lifted);
  const underfoot = (
    <>
      {(lit ? (stage.zones[lit] ?? []) : []).map((space) => (
        <polygon key={space} class={styles.lit} points={corners(lens, areaOf(stage, space))} />
      ))}
      {!placingNewcomer && vacancies}
      {pieces
        .filter((piece) => !isDecoration(piece.item))
        .map(({ item, x, z }) => {
          const foot = project(lens, x, 0, z);

          return (
            <ellipse
              key={item}
              class={classes(styles.stand, item === chosen && styles.chosen)}
              cx={foot.x}
              cy={foot.y}
              rx={foot.scale * 0.55}
              ry={foot.scale * 0.22}
            />
          );
        })}
    </>
  );
  return (
    <div class={styles.matView} ref={ref} data-in-hand={useInHand()}>
      <svg viewBox={`${left} ${top} ${wide} ${tall}`} aria-hidden="true">
        <Scene
          mat={mat}
          lens={lens}
          wall={<Backdrop foot={project(lens, 0, 0, BACKDROP.depth).y} />}
          underfoot={underfoot}
          dress={(item) => computed(() => (item === carriedItem.value ? styles.away : undefined))}
        />
        {placingNewcomer && vacancies}
      </svg>
      <div class={styles.places} {...keys} role="toolbar" aria-label={say("mat")}>
        {[...stage.spaces, ...stage.table_spots].map((place) => (
          <PlaceButton key={place} place={place} style={boxOf(areaOf(stage, place))} />
        ))}
      </div>
      {pieces.map(({ item, place: own, x, y, z }) => {
        const foot = project(lens, x, y, z);
        const { face, height } = sprite(item);
        // A thief's face leans out beyond her body.
        const from = Math.min(-HALF_BODY, face ? face.x - face.across : 0) * foot.scale;
        const to = Math.max(HALF_BODY, face ? face.x + face.across : 0) * foot.scale;
        return (
          // A finger goes for the body, not the feet. Keys have the places' own buttons.
          <i
            key={item}
            class={styles.body}
            style={over(
              foot.x + from,
              foot.y - height * foot.scale,
              to - from,
              height * foot.scale,
            )}
            aria-hidden="true"
            onPointerDown={carry(item)}
            onClick={(event) => {
              const place = lifted && lifted !== item && placeUnder(event.clientX, event.clientY);
              const free = place && itemsAt(mat, place).length === 0;
              if (free && takes(place) && placingNewcomer) touch(place);
              else if (lifted !== item && takes(own)) touch(own);
              else pick(item);
            }}
          />
        );
      })}
      {pieces.filter(isBuried).map(({ item, x, z }) => {
        const foot = project(lens, x, 0, z);
        return (
          <i
            key={item}
            class={classes(styles.body, styles.peeping)}
            style={over(foot.x + 0.02, foot.y - 0.42, CAMEO, CAMEO)}
            aria-hidden="true"
            onPointerDown={carry(item)}
            onClick={() => pick(item)}
          >
            <Portrait of={item} round />
          </i>
        );
      })}
      <KeysHint id={keys["aria-describedby"]} />
    </div>
  );
}
