import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/components/Button";
import { goHome } from "../net/address";
import { say } from "../words";
import { Languages } from "./Languages";
import styles from "./Notice.module.css";

/** A page with one thing on it. */
export function Notice({ children }: { children: ComponentChildren }) {
  return (
    <main class={classes("sunburst", styles.notice)}>
      <Languages corner />
      <div class="stack">
        <h1>{say("parlour")}</h1>
        {children}
      </div>
    </main>
  );
}

export function Shut({ reason, children }: { reason: string; children?: ComponentChildren }) {
  return (
    <Notice>
      <p class="paper" role="alert">
        {reason}
      </p>
      <Button main onPress={goHome}>
        {say("home")}
      </Button>
      {children ?? <Button onPress={() => location.reload()}>{say("try_again")}</Button>}
    </Notice>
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
