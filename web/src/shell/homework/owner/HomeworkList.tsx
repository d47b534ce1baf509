import { ChevronDown, House, Lock } from "lucide";
import { useState } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/components/Button";
import { Icon } from "../../../ui/components/Icon";
import { sayOfTables } from "../../home/words";
import { reportAddress } from "../../net/address";
import setStyles from "../../shelf/sets/Sets.module.css";
import type { HomeworkSummary } from "../../shelf/types";
import { dueNote } from "../dates";
import { sayOfHomework } from "../words";

const SHOWN_AT_FIRST = 6;
const SHOWN_NEXT = 48;

export function HomeworkList({ homework }: { homework: HomeworkSummary[] }) {
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  const title = sayOfHomework("homework");
  if (homework.length === 0) return null;
  return (
    <section class="stack" aria-label={title}>
      <h2>{title}</h2>
      <ul class={setStyles.sets}>
        {homework.slice(0, most).map((each) => (
          <li key={each.id}>
            <a class={classes("paper", setStyles.set)} href={reportAddress(each.id)}>
              <span class={setStyles.cover}>
                <Icon of={each.closed ? Lock : House} />
              </span>
              <span class={setStyles.about}>
                <b class="display">
                  <bdi>{each.name}</bdi>
                </b>
                <span class="quiet">
                  {[
                    sayOfHomework("tally", { pupils: each.pupils, finished: each.finished }),
                    dueNote(each),
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </span>
            </a>
          </li>
        ))}
      </ul>
      {homework.length > most && (
        <Button class="bare" icon={ChevronDown} onPress={() => setMost(most + SHOWN_NEXT)}>
          {sayOfTables("show_more", { count: Math.min(SHOWN_NEXT, homework.length - most) })}
        </Button>
      )}
    </section>
  );
}
