import styles from "./Name.module.css";

/** For a `clipped` element: a long name is cut short before the number that tells it apart. */
export function Name({ of }: { of: string }) {
  const [, stem, number] = of.match(/^(.+)( \d+)$/) ?? [];
  if (!number) return <>{of}</>;
  return (
    <span class={styles.numberedName}>
      <span class="clipped">{stem}</span>
      <span>{number}</span>
    </span>
  );
}
