import "./Portrait.css";
import { classes } from "../../ui/classes";
import { isDecoration, nameOf } from "./names";
import { useTable } from "./table";

const MARGIN = 1.12;

/** A figure's head, or the whole of a decoration. */
export function Portrait({ of, round }: { of: string; round?: boolean }) {
  const { box, portrait, href } = useTable().sprite(of);
  const half = portrait?.up ?? (Math.max(box.width, box.height) * MARGIN) / 2;
  const [x, y] = portrait ? [portrait.x, portrait.y] : [0, box.bottom + box.height / 2];
  return (
    <svg
      class={classes("portrait", round && "round")}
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
  if (isDecoration(of)) {
    return (
      <span class="trinket" data-item={of} role="img" aria-label={nameOf(of)}>
        <Portrait of={of} />
      </span>
    );
  }
  return (
    <span class="envelope" data-item={of}>
      <Portrait of={of} round />
      <b>{nameOf(of)}</b>
    </span>
  );
}

export function Items({ of, label }: { of: string[]; label?: string }) {
  return (
    <span class="items" {...(label && { role: "group", "aria-label": label })}>
      {of.map((item) => (
        <Item key={item} of={item} />
      ))}
    </span>
  );
}
