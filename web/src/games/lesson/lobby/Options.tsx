import { Users } from "lucide";
import { useState } from "preact/hooks";
import { HostOnly, MoreOptions, useOptions } from "../../../shell/lobby/options";
import { useVisit } from "../../../shell/room/visit";
import { sizeOf } from "../../../shell/shelf/sets/Sets";
import { WordListSheet } from "../../../shell/word_lists/WordListSheet";
import { voiceFor } from "../../../ui/a11y/speech";
import { Button } from "../../../ui/components/Button";
import { Opener, Select, Toggle } from "../../../ui/components/settings";
import settingsStyles from "../../../ui/components/settings.module.css";
import type { Options as Chosen } from "../types";
import { say } from "../words";
import { useSets } from "./sets";
import { WhichWords } from "./WhichWords";

const PROMPTS = ["both", "shown", "spoken"] as const;
const SECONDS = [10, 20, 30, 60] as const;
const TEAMS = [0, 2, 3, 4, 5, 6, 7, 8] as const;

type Open = "which" | "new" | { id: string } | null;

export function Options() {
  const { room } = useVisit();
  const [options, set] = useOptions<Chosen>();
  const [open, setOpen] = useState<Open>(options.pack === null ? "which" : null);
  const close = () => setOpen(null);
  const sets = useSets(options.pack, open);
  const { chosen } = sets;
  const unsure = chosen?.entries.filter((word) => !word.sure).length ?? 0;
  // A word may have left the set since it was hard. The set's own pictures have ids below zero.
  const asked = options.only.filter(
    (id) => !chosen || id < 0 || chosen.entries.some((word) => word.id === id && word.sure),
  );
  const summary = () => {
    if (chosen) return `${chosen.name} · ${sizeOf(chosen)}`;
    const named = sets.packs.some(({ name }) => name === options.pack);
    return named ? String(options.pack) : say(options.pack ? "a_set" : "none_chosen");
  };
  const silence = () => {
    if (!chosen || options.prompt === "shown" || voiceFor(chosen.language)) return undefined;
    return say(chosen.language ? "no_voice" : "no_language");
  };
  return (
    <>
      <div class="paper">
        <HostOnly owner>
          <Opener label={say("which_words")} summary={summary()} onPress={() => setOpen("which")} />
          {chosen && (
            <Opener
              label={say("edit_words")}
              summary={unsure ? say("unsure", { count: unsure }) : say("all_sure")}
              onPress={() => setOpen({ id: chosen.id })}
            />
          )}
          {options.only.length > 0 && (
            <div class={settingsStyles.setting}>
              <b class="grow">{say("only_some", { count: asked.length })}</b>
              <Button onPress={() => set({ only: [] })}>{say("ask_all")}</Button>
            </div>
          )}
          <Select
            label={say("prompt")}
            note={silence()}
            value={options.prompt}
            choices={PROMPTS.map((value) => ({ value, name: say(`prompt_${value}`) }))}
            onChange={(prompt) => set({ prompt })}
          />
          <Toggle
            label={say("teacher_paced")}
            note={say("teacher_paced_note")}
            value={options.teacher_paced}
            onChange={(teacher_paced) => set({ teacher_paced })}
          />
        </HostOnly>
        <More />
      </div>
      {room.owner && open === "which" && (
        <WhichWords sets={sets} onNew={() => setOpen("new")} onClose={close}>
          <TeamGame />
        </WhichWords>
      )}
      {room.owner && open && open !== "which" && (
        <WordListSheet
          id={open === "new" ? undefined : open.id}
          onMade={({ id }) => set({ pack: id, only: [] })}
          onClose={close}
        />
      )}
    </>
  );
}

function More() {
  const { room, ask } = useVisit();
  const [options, set] = useOptions<Chosen>();
  return (
    <MoreOptions summary={say("more_summary")}>
      <Select
        label={say("seconds")}
        note={say("seconds_note")}
        value={options.seconds}
        choices={SECONDS.map((count) => ({ value: count, name: say("in_seconds", { count }) }))}
        onChange={(seconds) => set({ seconds })}
      />
      <Select
        label={say("teams")}
        note={say("teams_note")}
        value={options.teams}
        choices={TEAMS.map((value) => ({ value, name: value ? String(value) : say("no_teams") }))}
        onChange={(teams) => set({ teams })}
      />
      <Toggle
        label={say("typed_names")}
        note={say("typed_names_note")}
        value={room.typed_names}
        onChange={(typed) => ask({ type: "allow_names", typed })}
      />
    </MoreOptions>
  );
}

/** The other thing that a class can play. */
export function TeamGame() {
  const { ask, connection } = useVisit();
  const [{ pack, prompt }] = useOptions<Chosen>();
  // A card with the picture on it would ask for no word.
  const cards = pack === null ? {} : { blue_cards: prompt === "spoken" ? "spoken" : "word" };
  const choose = async () => {
    if (!(await ask({ type: "choose_game", game: "pictureka" }))) return;
    const { preset, presets } = connection.room.peek() ?? {};
    if (preset !== "a_class")
      await ask({ type: "set_options", options: { ...presets?.a_class, ...cards } });
  };
  return (
    <Button icon={Users} onPress={choose}>
      {say("team_game")}
    </Button>
  );
}
