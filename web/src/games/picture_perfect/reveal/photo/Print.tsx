import type { ReadonlySignal } from "@preact/signals";
import { Download } from "lucide";
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { clamp } from "../../../../ui/clamp";
import { Icon } from "../../../../ui/components/Icon";
import { useSize } from "../../../../ui/screen";
import { matInWords, sightInWords } from "../../parts/describing";
import { lensOf } from "../../scene/lens";
import { Scene } from "../../scene/Scene";
import { useTable } from "../../table";
import type { Photo } from "../../types";
import { say } from "../../words";
import { Inspect } from "../causes/inspecting";
import styles from "./Print.module.css";
import { useSpots } from "./spots";

const CLOSE_UP = 2.4; // spaces across a zoomed photo, if it is square
const RING = 0.42; // spaces
const ELBOW_ROOM = 1.2; // spaces beside the faces in a close-up

const middle = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;

export const titleOf = (name?: string) => (name ? say("photo_by", { name }) : say("best_photo"));
export const photoInWords = ({ mat, sight }: Photo) => [...matInWords(mat), ...sightInWords(sight)];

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
  /** How many spaces a square close-up shows. */
  across?: number;
  ringed?: string[];
  dress?: (item: string) => ReadonlySignal<string | undefined>;
  /** Drawn over it, in the frame's lengths. */
  children?: ComponentChildren;
}

/** A photo that fills its place. A tap shows it whole, ready to be saved. */
export function Print(props: Props) {
  const { photo, name, focus = [], across = CLOSE_UP, ringed = [], dress, children } = props;
  const { stage } = useTable();
  const [ref, { width, height }] = useSize<HTMLButtonElement>();
  const inspect = useContext(Inspect);
  const { frame } = stage;
  const lens = lensOf(stage, photo.camera);
  const spotOf = useSpots(photo);
  const faces = (figures: string[]) => figures.flatMap((figure) => spotOf(figure) ?? []);
  const near = faces(focus);
  const face = near[0] && { x: middle(near.map(({ x }) => x)), y: middle(near.map(({ y }) => y)) };

  const whole = width / frame.width;
  // Whole, it may lose some wall above but never a guest at its sides.
  let px = Math.min(whole, height / 3.2) || 1;
  if (face) {
    const spread = 2 * Math.max(...near.map(({ x }) => Math.abs(x - face.x)));
    const closest = Math.min(Math.sqrt(width * height) / across, width / (spread + ELBOW_ROOM));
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
  return (
    <button
      type="button"
      class={styles.zoomed}
      ref={ref}
      aria-label={titleOf(name)}
      aria-description={photoInWords(photo).join(" ")}
      onClick={() => inspect({ photo, name })}
    >
      {width > 0 && (
        <svg viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`} aria-hidden="true">
          <g style={{ transform: `scale(${px}) translate(${-x}px, ${-y}px)` }}>
            <Scene mat={photo.mat} lens={lens} dress={dress} />
            {faces(ringed).map((each) => (
              <circle key={`${each.x} ${each.y}`} cx={each.x} cy={each.y} r={RING * each.scale} />
            ))}
            {children}
          </g>
        </svg>
      )}
    </button>
  );
}
