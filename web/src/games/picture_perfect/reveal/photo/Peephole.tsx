import { useId } from "preact/hooks";
import { useTable } from "../../table";
import type { Spot } from "./spots";

interface Props {
  figure: string;
  at: Spot;
  radius: number;
  class?: string;
}

/** A figure's face, drawn over whatever hides it. */
export function Peephole({ figure, at: { x, y, scale }, radius, ...rest }: Props) {
  const { box, face, href } = useTable().sprite(figure);
  const id = useId();
  return (
    <g class={rest.class} transform={`translate(${x} ${y}) scale(${scale})`}>
      <clipPath id={id}>
        <circle r={radius} />
      </clipPath>
      <circle r={radius} />
      <image
        href={href}
        clip-path={`url(#${id})`}
        x={box.left - (face?.x ?? 0)}
        y={(face?.y ?? 0) - box.bottom - box.height}
        width={box.width}
        height={box.height}
      />
      <circle r={radius} fill="none" />
    </g>
  );
}
