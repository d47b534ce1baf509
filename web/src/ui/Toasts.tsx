import "./Toasts.css";
import { signal } from "@preact/signals";
import { Announcer } from "./Announcer";

const SHOWN_FOR = 4500; // ms

const message = signal<string | null>(null);
// Asking the body with :has() would restyle every button whenever anything was added to the page.
export const sheetsOpen = signal(0);
let timer: number | undefined;

export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(clearToast, SHOWN_FOR);
}

export function clearToast(): void {
  message.value = null;
}

export function Toasts({ inSheet }: { inSheet?: boolean }) {
  const shown = (inSheet || sheetsOpen.value === 0) && message.value;
  return (
    <>
      <div class="toasts" role="alert">
        {shown && <p key={shown}>{shown}</p>}
      </div>
      <Announcer />
    </>
  );
}
