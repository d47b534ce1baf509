import gloria from "../../../../../src/parlour/games/picture_perfect/art/figures/gloria.svg";
import magpie from "../../../../../src/parlour/games/picture_perfect/art/figures/magpie.svg";
import ruby from "../../../../../src/parlour/games/picture_perfect/art/figures/ruby.svg";
import vixen from "../../../../../src/parlour/games/picture_perfect/art/figures/vixen.svg";
import { HostOnly, MoreOptions, useOptions } from "../../../shell/lobby/options";
import type { RoomView } from "../../../shell/types";
import { classes } from "../../../ui/classes";
import { Select, Toggle, Ways } from "../../../ui/components/settings";
import settingsStyles from "../../../ui/components/settings.module.css";
import type { Options as Chosen, Mode } from "../types";
import { say } from "../words";
import styles from "./Options.module.css";

const FACES: Record<Mode, string> = {
  classic: ruby,
  pickpocket: magpie,
  party: vixen,
  everyone: gloria,
};
const WITH_STARS: Mode[] = ["pickpocket", "everyone"];
const STARS_CAN_REPLACE: Mode[] = ["classic", "pickpocket"];
/** The stars join the guests or replace three, so each of the two turns the other off. */
const EXCLUDED: Record<string, Chosen> = {
  stars: { stars_replace: false },
  stars_replace: { stars: false },
};
const LENGTHENING = ["stars", "auctions"] as const;
const PACES = [1, 2, 3, 5]; // minutes
const SANDS = [30, 60, 90, 120] as const;

export function wayOf({ options }: RoomView): string {
  const chosen = options as Required<Chosen>;
  const extras = LENGTHENING.filter((name) => chosen[name]);
  return [
    `${say(chosen.mode)}. ${say(`${chosen.mode}_note`)}`,
    ...extras.map((name) => `${say(name)}. ${say(`${name}_note`)}.`),
  ].join(" ");
}

export function Options() {
  const [options, set] = useOptions<Chosen>();
  const { mode } = options;
  const toggle = (
    name: "stars" | "stars_replace" | "auctions" | "notebook" | "by_eye" | "expansion_cards",
    fits = true,
  ) =>
    // One that is on stays in sight even if it no longer fits, so that it can be turned off.
    (fits || options[name]) && (
      <Toggle
        label={say(name)}
        note={say(`${name}_note`)}
        value={options[name]}
        onChange={(on) => set({ [name]: on, ...(on && EXCLUDED[name]) })}
      />
    );
  return (
    <>
      <HostOnly>
        <Ways<Mode>
          label={say("way")}
          value={mode}
          onChange={(mode) =>
            set({
              mode,
              stars: options.stars && WITH_STARS.includes(mode),
              stars_replace: options.stars_replace && STARS_CAN_REPLACE.includes(mode),
            })
          }
          choices={(Object.keys(FACES) as Mode[]).map((value) => ({
            value,
            name: say(value),
            picture: (
              <img class={classes(styles.modeFace, styles[value])} src={FACES[value]} alt="" />
            ),
          }))}
        />
      </HostOnly>
      <p class={classes("quiet", settingsStyles.wayNote)}>{say(`${mode}_note`)}</p>
      <div class="paper">
        <HostOnly>
          {toggle("stars", WITH_STARS.includes(mode))}
          {toggle("auctions")}
        </HostOnly>
        <MoreOptions summary={say("more_summary")}>
          {toggle("notebook")}
          <Select<number | null>
            label={say("pace")}
            note={say("pace_note")}
            value={options.pace}
            choices={[
              { value: null, name: say("no_limit") },
              ...PACES.map((count) => ({ value: count * 60, name: say("minutes", { count }) })),
            ]}
            onChange={(pace) => set({ pace })}
          />
          {mode === "pickpocket" && (
            <Select
              label={say("sand")}
              value={options.sand}
              choices={SANDS.map((count) => ({ value: count, name: say("seconds", { count }) }))}
              onChange={(sand) => set({ sand })}
            />
          )}
          {toggle("by_eye")}
          {toggle("stars_replace", STARS_CAN_REPLACE.includes(mode))}
          {mode === "classic" && toggle("expansion_cards")}
        </MoreOptions>
      </div>
    </>
  );
}
