type Key = string | number;

/** Copies only along each change's path, so that what did not change keeps its identity. */
export function patched<T>(view: T, changes: unknown[][]): T {
  return changes.reduce((old, [path, ...value]) => changed(old, path as Key[], value) as T, view);
}

function changed(old: unknown, [key, ...deeper]: Key[], value: unknown[]): unknown {
  if (key === undefined) return value[0];
  const copy = (Array.isArray(old) ? [...old] : { ...(old as object) }) as Record<Key, unknown>;
  if (deeper.length === 0 && value.length === 0) delete copy[key];
  else copy[key] = changed(copy[key], deeper, value);
  return copy;
}
