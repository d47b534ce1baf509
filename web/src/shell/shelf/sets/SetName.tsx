import { Sheet } from "../../../ui/components/Sheet";
import { leaveFor, setAddress } from "../../net/address";
import { NameForm } from "../../parts/NameForm";
import { createSet, LONGEST_NAME } from "../requests";
import { sayOfShelf } from "../words";

interface Props {
  button: string;
  suggested?: string;
  onName: (name: string, password?: string) => Promise<unknown>;
}

export function SetNameForm(props: Props) {
  const label = sayOfShelf("name");
  return <NameForm {...props} label={label} autocomplete="off" longest={LONGEST_NAME} focused />;
}

export function NewSetSheet({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title={sayOfShelf("new_set")} onClose={onClose}>
      <p>{sayOfShelf("new_set_note")}</p>
      <SetNameForm
        button={sayOfShelf("make_set")}
        onName={async (name, password) =>
          leaveFor(setAddress((await createSet(name, password)).id))
        }
      />
    </Sheet>
  );
}
