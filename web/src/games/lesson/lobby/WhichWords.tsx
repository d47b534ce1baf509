import { ClipboardPaste } from "lucide";
import type { ComponentChildren } from "preact";
import { useOptions } from "../../../shell/lobby/options";
import { useVisit } from "../../../shell/room/visit";
import { packName } from "../../../shell/shelf/choosing";
import { sizeOf } from "../../../shell/shelf/sets/Sets";
import { Button } from "../../../ui/components/Button";
import { Sheet } from "../../../ui/components/Sheet";
import { Opener } from "../../../ui/components/settings";
import type { Options } from "../types";
import { say } from "../words";
import type { Sets } from "./sets";

interface Props {
  sets: Sets;
  onNew: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

export function WhichWords({ sets, onNew, onClose, children }: Props) {
  const [{ room }, [, set]] = [useVisit(), useOptions<Options>()];
  const choose = async (pack: string) => (await set({ pack, only: [] })) && onClose();
  const shelved = sets.shelved.filter((each) => each.words + each.pictures > 0);
  return (
    <Sheet title={say("which_words")} onClose={onClose}>
      <Button main icon={ClipboardPaste} onPress={onNew}>
        {say("paste_list")}
      </Button>
      {shelved.length > 0 && (
        <section>
          <h3>{say("your_sets")}</h3>
          {shelved.map((each) => (
            <Opener
              key={each.id}
              label={each.name}
              summary={sizeOf(each)}
              onPress={() => choose(packName(each, room.code))}
            />
          ))}
        </section>
      )}
      {sets.packs.length > 0 && (
        <section>
          <h3>{say("server_packs")}</h3>
          {sets.packs.map((each) => (
            <Opener
              key={each.name}
              label={each.name}
              summary={each.pictures ? sizeOf({ words: 0, ...each }) : ""}
              onPress={() => choose(each.name)}
            />
          ))}
        </section>
      )}
      {children}
    </Sheet>
  );
}
