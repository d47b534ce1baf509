import { classes } from "../../../ui/classes";
import type { DieFace } from "../types";
import { say } from "../words";
import { SHAPES } from "./Card";
import cardStyles from "./Card.module.css";
import styles from "./Die.module.css";

/** Which cells of a 3×3 grid hold a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** How each face is turned from the front of the cube, about x and y. Opposites add up to 7. */
const TURNS = [
  [0, 0],
  [0, 90],
  [90, 0],
  [-90, 0],
  [0, -90],
  [0, 180],
];

function Pips({ face }: { face: DieFace }) {
  const size = face.number === 1 ? 2 : 1.05;
  return (
    <svg class={cardStyles[face.colour]} viewBox="-50 -50 100 100" aria-hidden="true">
      {PIPS[face.number - 1]?.map((cell) => (
        <path
          key={cell}
          d={SHAPES[face.colour]}
          transform={`translate(${((cell % 3) - 1) * 25} ${(Math.floor(cell / 3) - 1) * 25}) scale(${size})`}
          fill="var(--deck)"
        />
      ))}
    </svg>
  );
}

interface Props {
  faces: DieFace[];
  number: number;
  tumbling?: boolean;
}

export function Die({ faces, number, tumbling }: Props) {
  const [x = 0, y = 0] = TURNS[number - 1] ?? [];
  return (
    <div
      class={classes(styles.die, tumbling && styles.tumbling)}
      role="img"
      aria-label={say("die_shows", { number })}
    >
      <div class={styles.dieCube} style={{ "--x": `${-x}deg`, "--y": `${-y}deg` }}>
        {faces.map((face, index) => (
          <span
            key={face.number}
            style={{ "--x": `${TURNS[index]?.[0]}deg`, "--y": `${TURNS[index]?.[1]}deg` }}
          >
            <Pips face={face} />
          </span>
        ))}
      </div>
    </div>
  );
}
