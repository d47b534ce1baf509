import { classes } from "../../../ui/classes";
import { useDesk } from "../desk/desk";
import { RING } from "../desk/pointing";
import { isDecoration, nameOf } from "../names";
import { FaceMark, type Marking } from "../parts/FaceMark";
import { faceOf, lensOf, type Piece, piecesOf } from "../scene/lens";
import { useTable } from "../table";
import styles from "./Faces.module.css";
import { MarkOf } from "./MarkOf";
import { useParallax } from "./parallax";
import { type Sight, useMarking } from "./sight";

interface Props {
  sight: Sight;
  /** To a space. */
  px: number;
}

/** Over the viewfinder, a mark on every face and a name on those that matter. */
export function Faces(props: Props) {
  const figures = piecesOf(useTable().stage, useDesk().mat).filter(
    (piece) => !isDecoration(piece.item),
  );
  return (
    <div class="overlay" aria-hidden="true">
      {[...new Set(figures.map((piece) => piece.z))].map((depth) => (
        <Row key={depth} depth={depth} of={figures} {...props} />
      ))}
      {figures.map((piece) => (
        <Naming key={piece.item} piece={piece} {...props} />
      ))}
    </div>
  );
}

function useOverFace(piece: Piece) {
  const { stage } = useTable();
  const [face, { frame }] = [faceOf(stage, lensOf(stage, useDesk().camera), piece), stage];
  const radius = RING * face.scale;
  return {
    left: `${(100 * (face.x - radius - frame.left)) / frame.width}%`,
    top: `${(100 * (face.y - radius + frame.bottom + frame.height)) / frame.height}%`,
    width: `${(200 * radius) / frame.width}%`,
  };
}

/** The marks at one depth move as one layer. */
function Row({ depth, of, sight, px }: Props & { depth: number; of: Piece[] }) {
  return (
    <div class={classes("overlay", styles.faceRow)} ref={useParallax(depth, px)}>
      {of
        .filter((piece) => piece.z === depth)
        .map((piece) => (
          <Ring key={piece.item} piece={piece} sight={sight} />
        ))}
    </div>
  );
}

function Ring({ piece, sight }: { piece: Piece; sight: Sight }) {
  return (
    <span class={styles.faceRing} style={useOverFace(piece)} data-figure={piece.item}>
      <MarkOf figure={piece.item} looks={sight.live} />
    </span>
  );
}

function Naming({ piece, sight, px }: Props & { piece: Piece }) {
  const [{ thieves }, { chosen }] = [useTable().view, useDesk()];
  const matters = piece.item === chosen || thieves.includes(piece.item);
  const marking = useMarking(sight.live, piece.item, matters ? undefined : "lost");
  return marking && <Tag piece={piece} marking={marking} px={px} />;
}

function Tag({ piece, marking, px }: { piece: Piece; marking: Marking; px: number }) {
  const inHand = useDesk().chosen === piece.item;
  return (
    <span
      ref={useParallax(piece.z, px)}
      class={classes(styles.faceTag, styles[marking], inHand && styles.inHand)}
      style={useOverFace(piece)}
    >
      <span class={styles.faceName}>{nameOf(piece.item)}</span>
      <FaceMark of={marking} />
    </span>
  );
}
