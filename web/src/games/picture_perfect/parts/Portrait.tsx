import { Grid3x3 } from "lucide";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/components/Icon";
import { isDecoration, nameOf } from "../names";
import { useTable } from "../table";
import styles from "./Portrait.module.css";

const MARGIN = 1.12;

/** The items to mark as standing on the viewer's mat. */
export const OnMat = createContext<string[]>([]);

export function MatMark() {
  return (
    <span class={styles.matMark}>
      <Icon of={Grid3x3} />
    </span>
  );
}

/** A figure's head, or the whole of a decoration. */
export function Portrait({ of, round }: { of: string; round?: boolean }) {
  const { box, portrait, href } = useTable().sprite(of);
  const half = portrait?.up ?? (Math.max(box.width, box.height) * MARGIN) / 2;
  const [x, y] = portrait ? [portrait.x, portrait.y] : [0, box.bottom + box.height / 2];
  return (
    <svg
      class={classes(styles.portrait, round && styles.round)}
      viewBox={`${x - half} ${-y - half} ${2 * half} ${2 * half}`}
      aria-hidden="true"
    >
      <image
        href={href}
        x={box.left}
        y={-box.bottom - box.height}
        width={box.width}
        height={box.height}
      />
    </svg>
  );
}

/** A closed envelope, or a decoration beside one. */
export function Item({ of }: { of: string }) {
  const mark = useContext(OnMat).includes(of) && <MatMark />;
  if (isDecoration(of)) {
    return (
      <span class={styles.trinket} data-item={of} role="img" aria-label={nameOf(of)}>
        <Portrait of={of} />
        {mark}
      </span>
    );
  }
  return (
    <span class={styles.envelope} data-item={of}>
      <Portrait of={of} round />
      <b>{nameOf(of)}</b>
      {mark}
    </span>
  );
}

export function Items({
  of,
  label,
  children,
}: {
  of: string[];
  label?: string;
  children?: ComponentChildren;
}) {
  return (
    <span class={styles.items} {...(label && { role: "group", "aria-label": label })}>
      {of.map((item) => (
        <Item key={item} of={item} />
      ))}
      {children}
    </span>
  );
}
