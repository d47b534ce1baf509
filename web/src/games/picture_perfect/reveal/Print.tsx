import { Download } from "lucide";
import { useState } from "preact/hooks";
import { tell } from "../../../ui/a11y/access";
import { clamp } from "../../../ui/clamp";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/components/Icon";
import { Sheet } from "../../../ui/components/Sheet";
import { useSize } from "../../../ui/screen";
import { matInWords, sightInWords } from "../parts/describing";
import { InWords } from "../parts/InWords";
import { faceOf, lensOf, piecesOf } from "../scene/lens";
import { Framed, Scene } from "../scene/Scene";
import { useTable } from "../table";
import type { Photo } from "../types";
import { say } from "../words";
import styles from "./Print.module.css";
import { Sum } from "./Sum";

const CLOSE_UP = 2.4; // spaces across a zoomed photo, if it is square
const RING = 0.42; // spaces
const ELBOW_ROOM = 1.2; // spaces beside the faces in a close-up

const middle = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;

export function SaveLink({ photo, name, ...rest }: { photo: Photo; name?: string; class: string }) {
  const { pictureAddress } = useTable();
  return (
    <a
      class={rest.class}
      href={pictureAddress(photo.picture)}
      download={name ? say("photo_file", { name }) : say("best_file")}
    >
      <Icon of={Download} />
      {say("save_photo")}
    </a>
  );
}

interface Props {
  photo: Photo;
  /** Whose it is. The best found is nobody's. */
  name?: string;
  /** The figures to close in on, if they are in it. */
  focus?: string[];
  ringed?: string[];
}

/** A photo that fills its place. A tap shows it whole, ready to be saved. */
export function Print({ photo, name, focus = [], ringed = [] }: Props) {
  const { stage } = useTable();
  const [ref, { width, height }] = useSize<HTMLButtonElement>();
  const [open, setOpen] = useState(false);
  const { frame } = stage;
  const lens = lensOf(stage, photo.camera);
  const pieces = piecesOf(stage, photo.mat);
  const faces = (figures: unknown[]) =>
    pieces
      .filter((piece) => figures.includes(piece.item))
      .map((piece) => faceOf(stage, lens, piece));
  const near = faces(focus);
  const face = near[0] && { x: middle(near.map(({ x }) => x)), y: middle(near.map(({ y }) => y)) };

  const whole = width / frame.width;
  // Whole, it may lose some wall above but never a guest at its sides.
  let px = Math.min(whole, height / 3.2) || 1;
  if (face) {
    const spread = 2 * Math.max(...near.map(({ x }) => Math.abs(x - face.x)));
    const closest = Math.min(Math.sqrt(width * height) / CLOSE_UP, width / (spread + ELBOW_ROOM));
    px = Math.max(closest, whole) || 1;
  } else if (focus.length > 0) px = Math.max(whole, height / frame.height) || 1;
  const within = (wanted: number, from: number, length: number, room: number) =>
    room >= length ? from + length / 2 : clamp(wanted, from + room / 2, from + length - room / 2);
  const x = within(face?.x ?? 0, frame.left, frame.width, width / px);
  const y = within(
    face ? face.y + 0.15 : -1.25,
    -frame.bottom - frame.height,
    frame.height,
    height / px,
  );
  const title = name ? say("photo_by", { name }) : say("best_photo");
  const lines = [...matInWords(photo.mat), ...sightInWords(photo.sight)];
  return (
    <>
      <button
        type="button"
        class={styles.zoomed}
        ref={ref}
        aria-label={title}
        aria-description={lines.join(" ")}
        onClick={() => setOpen(true)}
      >
        {width > 0 && (
          <svg viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`} aria-hidden="true">
            <g style={{ transform: `scale(${px}) translate(${-x}px, ${-y}px)` }}>
              <Scene mat={photo.mat} lens={lens} />
              {faces(ringed).map((each) => (
                <circle key={`${each.x} ${each.y}`} cx={each.x} cy={each.y} r={RING * each.scale} />
              ))}
            </g>
          </svg>
        )}
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <div class={classes(styles.print, styles.enlarged)}>
            <Framed mat={photo.mat} lens={lens} />
          </div>
          <InWords label={tell("photo_in_words")} lines={lines} />
          <Sum photo={photo} />
          <SaveLink class="main-button" photo={photo} name={name} />
        </Sheet>
      )}
    </>
  );
}
