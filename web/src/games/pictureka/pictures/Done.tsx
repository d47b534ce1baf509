import { Check } from "lucide";
import { Button } from "../../../ui/components/Button";
import { say } from "./words";

export function Done({ onPress }: { onPress: () => void }) {
  return (
    <Button class="pictures-done" icon={Check} onPress={onPress}>
      {say("done")}
    </Button>
  );
}
