import { useState } from "preact/hooks";

/**
 * Shows a value at once, until the server has answered the latest change to it. Gives the value,
 * a way to send a new one, and a way to show one without sending it yet.
 */
export function useAhead<T, Answer>(stored: T, send: (value: T) => Answer) {
  const [ahead, setAhead] = useState<{ value: T } | null>(null);
  const change = async (value: T) => {
    const mine = { value };
    setAhead(mine);
    const answer = await send(value);
    setAhead((latest) => (latest === mine ? null : latest));
    return answer;
  };
  return [ahead ? ahead.value : stored, change, (value: T) => setAhead({ value })] as const;
}
