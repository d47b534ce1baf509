import "./Notice.css";
import type { ComponentChildren } from "preact";
import { Languages } from "./Languages";
import { say } from "./words";

/** A page with one thing on it. */
export function Notice({ children }: { children: ComponentChildren }) {
  return (
    <main class="notice sunburst">
      <Languages corner />
      <div class="stack">
        <h1>{say("parlour")}</h1>
        {children}
      </div>
    </main>
  );
}

export function Waiting({ reason }: { reason?: string }) {
  return (
    <Notice>
      <p class="prompt" role="status">
        {reason ?? say("opening")}
      </p>
    </Notice>
  );
}
