import { ChevronDown, ClipboardCheck, House } from "lucide";
import { useState } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/components/Button";
import { Icon } from "../../../ui/components/Icon";
import { titleOf } from "../../home/TableSheet";
import { sayOfTables } from "../../home/words";
import { reportAddress } from "../../net/address";
import { useLoaded } from "../loading";
import pageStyles from "../Page.module.css";
import { matching } from "../sets/Sets";
import styles from "../sets/Sets.module.css";
import type { ShelfView } from "../types";
import { nameOf, sizeOf, timeOf } from "./figures";
import { myReports } from "./requests";
import type { ReportSummary } from "./types";
import { sayOfReports as say } from "./words";

const SHOWN_AT_FIRST = 6;
const SHOWN_NEXT = 48;

/** Nothing, for a shelf that has never had a lesson. */
export function Reports({ shelf }: { shelf: ShelfView }) {
  const reports = useLoaded(myReports, [shelf])?.reports ?? [];
  const [typed, setTyped] = useState("");
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  if (reports.length === 0) return null;
  const tables = new Map(shelf.tables.map((table) => [table.code, titleOf(table)]));
  const where = ({ table, kind }: ReportSummary) => tables.get(table) ?? say(kind);
  const matches = matching(typed);
  const found = typed ? reports.filter((each) => matches(`${each.name} ${where(each)}`)) : reports;
  return (
    <section class="stack" aria-label={say("reports")}>
      <h2>{say("reports")}</h2>
      {(reports.length > SHOWN_AT_FIRST || typed) && (
        <input
          type="search"
          class={pageStyles.search}
          aria-label={say("search")}
          placeholder={say("search")}
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setMost(SHOWN_AT_FIRST);
          }}
        />
      )}
      {found.length === 0 && <p role="status">{say("none_found")}</p>}
      <ul class={styles.sets}>
        {found.slice(0, most).map((report) => (
          <li key={report.id}>
            <a class={classes("paper", styles.set)} href={reportAddress(report.id)}>
              <span class={styles.cover}>
                <Icon of={report.kind === "lesson" ? ClipboardCheck : House} />
              </span>
              <span class={styles.about}>
                <b class="display">
                  <bdi>{nameOf(report)}</bdi>
                </b>
                <span>
                  <bdi>{where(report)}</bdi> · {timeOf(report)}
                </span>
                <span class="quiet">{sizeOf(report)}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
      {found.length > most && (
        <Button class="bare" icon={ChevronDown} onPress={() => setMost(most + SHOWN_NEXT)}>
          {sayOfTables("show_more", { count: Math.min(SHOWN_NEXT, found.length - most) })}
        </Button>
      )}
    </section>
  );
}
