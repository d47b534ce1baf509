import type { ComponentChildren } from "preact";
import { Button } from "../../ui/components/Button";
import { useVisit } from "../room/visit";
import { say } from "../words";

interface Props {
  button: string;
  onSure: () => unknown;
  onCancel: () => void;
  children: ComponentChildren;
}

/** The body of a sheet that asks before something that cannot be undone. */
export function Confirm({ button, onSure, onCancel, children }: Props) {
  return (
    <>
      <p>{children}</p>
      <Button main onPress={onSure}>
        {button}
      </Button>
      <Button onPress={onCancel}>{say("cancel")}</Button>
    </>
  );
}

/** With all the seats of their device. */
export function ConfirmRemoval(props: { person: number; name: string; onDone: () => void }) {
  const { room, ask } = useVisit();
  const { person, name, onDone } = props;
  const playing = room.play?.finished === false && room.play.seats.some((s) => s.person === person);
  return (
    <Confirm
      button={say("remove", { name })}
      onSure={() => ask({ type: "remove_person", person }).then(onDone)}
      onCancel={onDone}
    >
      {say("removal_note", { name })} {playing && say("stand_in_finishes")}
    </Confirm>
  );
}
