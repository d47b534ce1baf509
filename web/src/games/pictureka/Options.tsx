import "./Options.css";
import { Moon, Sun } from "lucide";
import { HostOnly, MoreOptions, useOptions } from "../../shell/options";
import { useVisit } from "../../shell/visit";
import { Icon } from "../../ui/Icon";
import { Select, Stepper, Toggle, Ways } from "../../ui/settings";
import { Chip } from "./Card";
import type { Options as Chosen, Colour, Density } from "./types";
import { say } from "./words";

const MOST_CARDS = 20;
const DENSITIES: Density[] = ["light", "standard", "crowded"];
const WAYS = {
  classic: { blue_only: false, teams: false },
  blue_only: { blue_only: true, teams: false },
  two_teams: { blue_only: false, teams: true },
};

function Fan({ colours }: { colours: Colour[] }) {
  return (
    <span class="fan">
      {colours.map((colour, index) => (
        <Chip key={index} colour={colour} />
      ))}
    </span>
  );
}

export function TeamSign({ side }: { side: number }) {
  return (
    <span class={`team-sign side-${side}`} role="img" aria-label={say("team", { side })}>
      <Icon of={side ? Moon : Sun} />
    </span>
  );
}

export function TeamMark({ seat }: { seat: number }) {
  return useOptions<Chosen>()[0].teams ? <TeamSign side={seat % 2} /> : null;
}

export function Options() {
  const { room, ask } = useVisit();
  const [options, set] = useOptions<Chosen>();
  const way = options.teams ? "two_teams" : options.blue_only ? "blue_only" : "classic";
  const toggle = (name: "hints" | "colour_missions") => (
    <Toggle
      label={say(name)}
      note={say(`${name}_note`)}
      value={options[name]}
      onChange={(on) => set({ [name]: on })}
    />
  );
  return (
    <>
      <HostOnly>
        <Ways<keyof typeof WAYS>
          label={say("way")}
          value={way}
          onChange={(chosen) => set(WAYS[chosen])}
          choices={[
            {
              value: "classic",
              name: say("classic"),
              picture: <Fan colours={["green", "blue", "red"]} />,
            },
            {
              value: "blue_only",
              name: say("blue_only"),
              picture: <Fan colours={["blue", "blue", "blue"]} />,
            },
            {
              value: "two_teams",
              name: say("two_teams"),
              picture: [0, 1].map((side) => <TeamSign key={side} side={side} />),
            },
          ]}
        />
      </HostOnly>
      <p class="quiet way-note">{say(`${way}_note`)}</p>
      <div class="paper">
        <HostOnly>
          {options.teams ? (
            <Toggle
              label={say("blue_only")}
              value={options.blue_only}
              onChange={(blue_only) => set({ blue_only })}
            />
          ) : null}
          <Stepper
            label={say("cards_to_win")}
            least={1}
            most={MOST_CARDS}
            value={options.cards_to_win}
            onChange={(cards_to_win) => set({ cards_to_win })}
          />
        </HostOnly>
        {room.member && (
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
        )}
        <MoreOptions summary={say("more_summary")}>
          <Select<Density | null>
            label={say("density")}
            value={options.density}
            choices={[
              { value: null, name: say("suit_screens") },
              ...DENSITIES.map((density) => ({ value: density, name: say(density) })),
            ]}
            onChange={(density) => set({ density })}
          />
          {toggle("hints")}
          {toggle("colour_missions")}
        </MoreOptions>
      </div>
    </>
  );
}
