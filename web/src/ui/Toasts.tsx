import "./Toasts.css";
import { signal } from "@preact/signals";
import { Announcer } from "./Announcer";

const SHOWN_FOR = 4500; // ms

const message = signal<string | null>(null);
let timer: number | undefined;

export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(clearToast, SHOWN_FOR);
}

export function clearToast(): void {
  message.value = null;
}

export function Toasts() {
  return (
    <>
      <div class="toasts" role="alert">
        {message.value && <p key={message.value}>{message.value}</p>}
      </div>
      <Announcer />
    </>
  );
}
