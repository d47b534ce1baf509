/** A picture's description. It is there to be read at will, and never speaks up by itself. */
export function InWords({ label, lines, id }: { label: string; lines: string[]; id?: string }) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: it holds no field
    <div class="unseen" role="group" aria-label={label}>
      <div id={id}>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </div>
  );
}
