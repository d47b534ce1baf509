// Some browsers forbid storage; the page then remembers things only until it is closed.
const fallback = new Map<string, string | null>();

export function recall(key: string): string | null {
  if (fallback.has(key)) return fallback.get(key) ?? null;
  try {
    return localStorage.getItem(`parlour.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`parlour.${key}`);
    else localStorage.setItem(`parlour.${key}`, value);
  } catch {
    fallback.set(key, value);
  }
}

/** The keys that start so, and have a value. */
export function remembered(start = ""): string[] {
  const keys = [...fallback.keys()];
  try {
    keys.push(
      ...Object.keys(localStorage).flatMap((key) => key.match(/^parlour\.(.*)/)?.[1] ?? []),
    );
  } catch {
    // The fallback is all there is.
  }
  return [...new Set(keys)].filter((key) => key.startsWith(start) && recall(key) !== null);
}

/** For this tab alone. Where storage is forbidden, nothing is remembered. */
export function recallInTab(key: string): string | null {
  try {
    return sessionStorage.getItem(`parlour.${key}`);
  } catch {
    return null;
  }
}

export function rememberInTab(key: string, value: string | null): void {
  try {
    if (value === null) sessionStorage.removeItem(`parlour.${key}`);
    else sessionStorage.setItem(`parlour.${key}`, value);
  } catch {
    // As above.
  }
}
