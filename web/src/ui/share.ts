import { toast } from "./components/Toasts";

/** Plain http has neither sharing nor the clipboard, but a selection can still be copied. */
export function share(what: { text?: string; url?: string }, copied: string): void {
  if (navigator.share) {
    navigator.share(what).catch(() => {});
    return;
  }
  const [pressed, field] = [document.activeElement, document.createElement("textarea")];
  field.className = "unseen";
  field.readOnly = true;
  field.value = what.url ?? what.text ?? "";
  // All else is inert while a sheet is open.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  if (document.execCommand("copy")) toast(copied);
  field.remove();
  if (pressed instanceof HTMLElement) pressed.focus();
}
