import { useState } from "preact/hooks";

/** Shows a value at once, until the server has answered the latest change to it. */
export function useOptimistic<T, Answer>(stored: T, send: (value: T) => Answer) {
  const [ahead, setAhead] = useState<{ value: T } | null>(null);
  const change = async (value: T) => {
    const mine = { value };
    setAhead(mine);
    const answer = await send(value);
    setAhead((latest) => (latest === mine ? null : latest));
    return answer;
  };
  return [ahead ? ahead.value : stored, change] as const;
}
