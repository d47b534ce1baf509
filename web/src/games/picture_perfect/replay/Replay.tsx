import type { ComponentChildren } from "preact";
import { tell } from "../../../ui/a11y/access";
import { Badge } from "../../../ui/components/Badge";
import { Name } from "../../../ui/components/Name";
import { listed } from "../../../ui/i18n/phrasebook";
import { Card } from "../exchange/Card";
import { News, newsLines } from "../exchange/News";
import { say as trade } from "../exchange/words";
import { nameOf } from "../names";
import { matInWords } from "../parts/describing";
import { InWords } from "../parts/InWords";
import { Letter } from "../parts/Letter";
import { Items } from "../parts/Portrait";
import { title } from "../play/Bar";
import { Inspector } from "../reveal/causes/Inspector";
import printStyles from "../reveal/photo/Print.module.css";
import { Album } from "../reveal/result/Album";
import { lensOf } from "../scene/lens";
import { Framed } from "../scene/Scene";
import { StageContext, type Table, useStage, useTable } from "../table";
import type { Hindsight as Secrets } from "../types";
import { say, show } from "../words";
import styles from "./Replay.module.css";

export function Hindsight({ secrets }: { secrets: unknown }) {
  const stage = useStage();
  if (!stage) return <div />;
  return (
    <StageContext.Provider value={stage}>
      <Inspector>
        <Step secrets={secrets as Secrets} />
      </Inspector>
    </StageContext.Provider>
  );
}

function told({ seat }: Table, deed: Secrets["deeds"][number]): ComponentChildren {
  const name = seat(deed.type === "stop_called" ? deed.caller : deed.seat).name;
  const guest = "envelope" in deed ? nameOf(deed.envelope) : "";
  return show(`deed_${deed.type}`, { name, guest, amount: "amount" in deed ? deed.amount : 0 });
}

function Step({ secrets }: { secrets: Secrets }) {
  const table = useTable();
  const { view, phase } = table;
  const exchange = table.exchanging ? view.exchange : null;
  const over = phase.type === "over";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it
    <div class={styles.studioHindsight} data-phase={phase.type} tabIndex={0}>
      <div class="stack">
        <div class="prompt" role="status">
          <h2>{over ? say("album") : title(table, false)}</h2>
          {secrets.deeds.map((deed) => (
            <p key={deed.type}>{told(table, deed)}</p>
          ))}
          {exchange && <p class="unseen">{newsLines(table, exchange, trade).at(-1)}</p>}
        </div>
        {exchange && <Card card={exchange.card} />}
        {exchange && <News exchange={exchange} most={table.seats.length * 2} />}
        {over && phase.photos.length > 0 ? (
          <Album over={phase} withBest />
        ) : (
          <Desks secrets={secrets} />
        )}
      </div>
      <section class={styles.allLetters} aria-label={say("every_envelope")}>
        <h2>{say("every_envelope")}</h2>
        {secrets.letters.map((letter) => (
          <Letter key={letter.guest} letter={letter} />
        ))}
      </section>
    </div>
  );
}

function Desks({ secrets }: { secrets: Secrets }) {
  const { view, stage, seat } = useTable();
  return (
    <ul class={styles.desks}>
      {secrets.desks.map(({ mat, camera, read }, number) => (
        <li key={number} class={printStyles.print}>
          <Framed mat={mat} lens={lensOf(stage, camera)} />
          <p class="beside">
            <Badge of={seat(number)} />
            <b class="grow clipped">
              <Name of={seat(number).name} />
            </b>
          </p>
          <InWords label={tell("mat_of", { name: seat(number).name })} lines={matInWords(mat)} />
          <Items
            label={tell("holds", { name: seat(number).name })}
            of={view.holdings.hands[number] ?? []}
          />
          {seat(number).bot && mat.poses.length === 0 && (
            <p class={styles.hasRead}>{say("bot_waits")}</p>
          )}
          <p class={styles.hasRead}>
            {say("has_read", { count: read.length, names: listed(read.map(nameOf)) })}
          </p>
        </li>
      ))}
    </ul>
  );
}
