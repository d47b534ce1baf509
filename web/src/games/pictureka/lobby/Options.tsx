import { HeartHandshake, Presentation, Shuffle, WholeWord } from "lucide";
import { HostOnly, MoreOptions, useOptions } from "../../../shell/lobby/options";
import { useVisit } from "../../../shell/room/visit";
import type { RoomView } from "../../../shell/types";
import { classes } from "../../../ui/classes";
import { Badges } from "../../../ui/components/Badge";
import { Button } from "../../../ui/components/Button";
import { Icon } from "../../../ui/components/Icon";
import { Select, Stepper, Toggle, Ways } from "../../../ui/components/settings";
import settingsStyles from "../../../ui/components/settings.module.css";
import { AgeQuestion } from "../family/Ages";
import { sayOfFamily } from "../family/words";
import { Chip } from "../mission/Card";
import { Pictures } from "../pictures/Pictures";
import { MOST_TEAMS, TeamSign, teamCount } from "../scores/teams";
import { sayOfSketching } from "../sketching/words";
import {
  type Options as Chosen,
  type Colour,
  type Density,
  FAMILY_CARDS,
  MOST_CARDS,
} from "../types";
import { say } from "../words";
import styles from "./Options.module.css";
import { usePrintRow } from "./PrintRow";
import { Themes } from "./Themes";

const DENSITIES: Density[] = ["little", "light", "standard", "crowded"];
const SANDS = [30, 45, 60, 90, 120] as const;
const BLUE_CARDS = ["picture", "word", "spoken"] as const;
const COLOURS: Colour[] = ["green", "blue", "red"];

const PICTURES = {
  classic: (
    <span class={styles.fan}>
      {COLOURS.map((colour) => (
        <Chip key={colour} colour={colour} />
      ))}
    </span>
  ),
  family: <Icon of={HeartHandshake} />,
  little_ones: <Badges of={[{ badge: 6 }, { badge: 2 }]} />,
  in_teams: [0, 1].map((side) => <TeamSign key={side} side={side} />),
  a_class: <Icon of={Presentation} />,
};
type Way = keyof typeof PICTURES;

type Switch = {
  [Name in keyof Chosen]-?: Required<Chosen>[Name] extends boolean ? Name : never;
}[keyof Chosen];

/** In a family game, whatever the switch says. */
const LITTLE_ONES_GET: Switch[] = ["read_aloud", "examples", "short_lock_outs"];

function Switched({ name }: { name: Exclude<Switch, "draw_it_yourself"> }) {
  const [options, set] = useOptions<Chosen>();
  const words = () => {
    if (options.family && name === "hints")
      return { label: sayOfFamily(name), note: sayOfFamily("hints_note") };
    if (options.family && LITTLE_ONES_GET.includes(name))
      return {
        label: sayOfFamily("for_all", { help: say(name) }),
        note: sayOfFamily("for_all_note"),
      };
    return { label: say(name), note: say(`${name}_note`) };
  };
  return <Toggle {...words()} value={options[name]} onChange={(on) => set({ [name]: on })} />;
}

const noteOn = (way: Way, { blue_only = false }: Chosen) => say(`${way}_note`, { blue_only });

export function Options() {
  const { room, ask } = useVisit();
  const printing = usePrintRow();
  const [options, set] = useOptions<Chosen>();
  const way = room.preset as Way;
  const forChildren = way === "little_ones" || way === "a_class";
  const step = options.family ? FAMILY_CARDS : 1;
  const toLesson = () => ask({ type: "choose_game", game: "lesson" });
  const choose = async (chosen: Way) => {
    if (chosen !== "a_class") return set(room.presets[chosen] as Chosen);
    // A class opens on the lesson, whose lobby offers this game's preset as the other choice.
    if (!(await toLesson())) return;
    // A teacher leads from the front. Their seat can be taken again.
    for (const { chair } of room.seats.filter((seat) => seat.mine))
      await ask({ type: "remove_seat", chair });
  };
  return (
    <>
      <HostOnly>
        <Ways<Way>
          label={say("way")}
          value={way}
          onChange={choose}
          choices={(Object.keys(room.presets) as Way[]).map((value) => ({
            value,
            name: say(value),
            picture: PICTURES[value],
          }))}
        />
      </HostOnly>
      <p class={classes("quiet", settingsStyles.wayNote)}>{noteOn(way, options)}</p>
      {room.host && <AgeQuestion />}
      {way === "a_class" && room.owner && (
        <Button icon={WholeWord} onPress={toLesson}>
          {say("lesson_instead")}
        </Button>
      )}
      <div class="paper">
        <HostOnly>
          {teamCount(options) > 0 && <Teams />}
          {way === "little_ones" && <Switched name="together" />}
          {way === "a_class" && <Classroom />}
          <Toggle
            label={sayOfSketching("title")}
            note={sayOfSketching("note", { private: room.private ?? false })}
            value={options.draw_it_yourself}
            onChange={(draw_it_yourself) => set({ draw_it_yourself })}
          />
          {forChildren && <Switched name="blue_only" />}
          <Stepper
            label={say("cards_to_win")}
            least={step}
            most={MOST_CARDS * step}
            step={step}
            value={options.cards_to_win * step}
            onChange={(cards) => set({ cards_to_win: cards / step })}
          />
        </HostOnly>
        <Pictures />
        <MoreOptions
          summary={say("more_summary")}
          forAll={(close) => (
            <>
              {way !== "a_class" && way !== "family" && <Youngest />}
              {printing.row(close)}
            </>
          )}
        >
          {!forChildren && <Switched name="blue_only" />}
          <Themes />
          <Select<Density | null>
            label={say("density")}
            value={options.density}
            choices={[
              { value: null, name: say("suit_screens") },
              ...DENSITIES.map((density) => ({ value: density, name: say(density) })),
            ]}
            onChange={(density) => set({ density })}
          />
          <Select
            label={say("sand")}
            value={options.sand}
            choices={SANDS.map((count) => ({ value: count, name: say("sand_seconds", { count }) }))}
            onChange={(sand) => set({ sand })}
          />
          {way !== "a_class" && <BlueCards />}
          {way !== "a_class" && way !== "family" && <Switched name="everyone_searches" />}
          {way !== "little_ones" && <Switched name="together" />}
          {(["hints", "colour_missions", "read_aloud", "examples", "short_lock_outs"] as const).map(
            (name) => (
              <Switched key={name} name={name} />
            ),
          )}
        </MoreOptions>
        {printing.sheet}
      </div>
    </>
  );
}

export const wayOf = ({ preset, options }: RoomView) =>
  `${say(preset as Way)}. ${noteOn(preset as Way, options as Chosen)}`;

function Youngest() {
  const { room, plays, ask } = useVisit();
  if (!plays) return null;
  return (
    <Select<number | null>
      label={say("youngest")}
      note={say("youngest_note")}
      value={room.starter}
      choices={[
        { value: null, name: say("anyone") },
        ...room.seats.map((seat) => ({ value: seat.chair, name: seat.name })),
      ]}
      onChange={(chair) => ask({ type: "set_starter", chair })}
    />
  );
}

function Teams() {
  const { room, ask } = useVisit();
  const [options, set] = useOptions<Chosen>();
  const shuffle = () => {
    const drawn = room.seats.map(({ chair }) => ({ chair, lot: Math.random() }));
    return ask({
      type: "reorder",
      chairs: drawn.sort((a, b) => a.lot - b.lot).map(({ chair }) => chair),
    });
  };
  return (
    <Stepper
      label={say("teams")}
      least={2}
      most={MOST_TEAMS}
      value={teamCount(options)}
      onChange={(teams) => set({ teams: teams as Chosen["teams"] })}
    >
      <Button icon={Shuffle} label={say("shuffle_teams")} onPress={shuffle} />
    </Stepper>
  );
}

function BlueCards() {
  const [options, set] = useOptions<Chosen>();
  return (
    <Select
      label={say("blue_cards")}
      value={options.blue_cards}
      choices={BLUE_CARDS.map((value) => ({ value, name: say(`blue_${value}`) }))}
      onChange={(blue_cards) => set({ blue_cards })}
    />
  );
}

function Classroom() {
  const { room, ask } = useVisit();
  return (
    <>
      <Toggle
        label={say("typed_names")}
        note={say("typed_names_note")}
        value={room.typed_names}
        onChange={(typed) => ask({ type: "allow_names", typed })}
      />
      <BlueCards />
      <Switched name="everyone_searches" />
    </>
  );
}
