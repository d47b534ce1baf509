import { BookOpen } from "lucide";
import { Button } from "../../../ui/components/Button";
import { useTable } from "../table";
import { say } from "../words";

/** Nobody remembers last week's envelopes. */
export function AfterABreak() {
  const { view, actAsHost } = useTable();
  if (!view.host_offers.includes("notebook")) return null;
  return (
    <Button icon={BookOpen} onPress={() => actAsHost({ type: "notebook" })}>
      {say("offer_notebook")}
    </Button>
  );
}
