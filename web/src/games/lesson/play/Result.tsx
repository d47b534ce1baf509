import { Repeat } from "lucide";
import { EndScreen } from "../../../shell/room/EndScreen";
import { useGame, useVisit } from "../../../shell/room/visit";
import { ReportLink } from "../../../shell/shelf/reports/ReportLink";
import { sayOfReports } from "../../../shell/shelf/reports/words";
import { Button } from "../../../ui/components/Button";
import { listed } from "../../../ui/i18n/phrasebook";
import { useLesson } from "../table";
import { TeamSign } from "../teams";
import type { Pupil } from "../types";
import { say } from "../words";
import { Leaders } from "./Leaders";
import { MissedWords } from "./MissedWords";
import styles from "./Result.module.css";

const MOST_NAMED = 3;

export function Result() {
  const [{ view, inTeams, nameOf }, { play }] = [useLesson(), useGame()];
  const { me } = view;
  const best = view.leaders.filter(({ place }) => place === 1).map(({ who }) => who);
  const named = best.length > 0 && best.length <= MOST_NAMED;
  return (
    <EndScreen
      winners={play.seats.filter((_, seat) => best.includes(view.teams[seat] ?? seat))}
      crest={
        inTeams && (
          <span class="beside">
            {best.map((team) => (
              <TeamSign key={team} team={team} />
            ))}
          </span>
        )
      }
      result={
        named
          ? say("wins", { names: listed(best.map(nameOf)), count: best.length })
          : say("well_done")
      }
      why={me ? own(me) : say(view.ended_early ? "ended_early" : "all_played")}
      noReplay={!view.leads}
      keepsake={view.leads && <ForTheTeacher />}
    >
      <Summary />
    </EndScreen>
  );
}

const own = ({ knew, asked, score }: Pupil) => say("you_knew", { knew, asked, score });

export function Summary() {
  const { view, address } = useLesson();
  const { me, hardest, leads, language } = view;
  const practising = me && !leads;
  const words = practising
    ? me.to_practise
    : hardest.map((each) => ({
        ...each,
        note: say("knew_briefly", { knew: each.knew, present: each.present }),
      }));
  const leaders = view.leaders.length > 0 && (
    <Leaders class={words.length === 0 ? styles.alone : undefined} />
  );
  return (
    <>
      {!practising && leaders}
      <MissedWords
        heading={practising ? say("to_practise") : sayOfReports("hardest")}
        class={leaders ? undefined : styles.alone}
        {...{ words, language, address }}
      />
      {practising && leaders}
    </>
  );
}

function ForTheTeacher() {
  const [{ hardest }, { room, ask }] = [useLesson().view, useVisit()];
  const again = async () => {
    const options = { only: hardest.map(({ id }) => id) };
    if (await ask({ type: "set_options", options })) await ask({ type: "start" });
  };
  return (
    <>
      <ReportLink />
      {hardest.length > 0 && (
        <Button icon={Repeat} disabled={room.dealing} onPress={again}>
          {sayOfReports("play_hardest", { count: hardest.length })}
        </Button>
      )}
    </>
  );
}
