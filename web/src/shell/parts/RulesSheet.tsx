import { Sheet } from "../../ui/components/Sheet";
import { type Box, useScreens } from "../games";
import { say } from "../words";

export function RulesSheet({ box, onClose }: { box: Box; onClose: () => void }) {
  const screens = useScreens(box.id);
  return (
    <Sheet title={say("how_to_play_game", { game: box.name })} onClose={onClose}>
      {screens && <screens.Rules />}
    </Sheet>
  );
}
