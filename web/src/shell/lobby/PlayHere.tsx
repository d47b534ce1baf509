import { Play } from "lucide";
import { Button } from "../../ui/components/Button";
import { sayOfTables } from "../home/words";
import { holdsSeat, lastRole, playHere } from "../net/last_role";
import { useVisit } from "../room/visit";

/** The way back to its seat for a big screen that holds one. */
export function PlayHere(props: { class?: string }) {
  const { room, info, role } = useVisit();
  if (role !== "screen" || !holdsSeat(info)) return null;
  if (room.is_class && lastRole(room.code) !== "screen") return null;
  return (
    <Button class={props.class} icon={Play} onPress={() => playHere(room.code)}>
      {sayOfTables("play_here")}
    </Button>
  );
}
