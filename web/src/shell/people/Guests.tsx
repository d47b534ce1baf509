import { Check, Eye, Monitor, UserMinus, UserPlus, X } from "lucide";
import { Button } from "../../ui/components/Button";
import { Icon } from "../../ui/components/Icon";
import settingsStyles from "../../ui/components/settings.module.css";
import interruptionsStyles from "../room/Interruptions.module.css";
import { useVisit } from "../room/visit";
import type { Guest, RoomView } from "../types";
import { say } from "../words";

/** Those who wait to be let in. One who has walked off is not kept a seat. */
export const knocking = (room: RoomView): Guest[] =>
  (room.guests ?? []).filter((guest) => guest.waiting && guest.claims === null && guest.here);

export const watchers = (room: RoomView): Guest[] =>
  (room.guests ?? []).filter((guest) => !guest.waiting);

/** Someone with no name has a number, which their own screen shows too. */
export function guestName({ name, big_screen, person }: Guest): string {
  const kind = name === "" ? "a_player" : big_screen ? "a_big_screen" : "a_watcher";
  return name || say(kind, { number: String(person) });
}

function Caption({ guest, note }: { guest: Guest; note?: string }) {
  return (
    <>
      <Icon of={guest.name !== null ? UserPlus : guest.big_screen ? Monitor : Eye} />
      <span class="grow">
        <b class={interruptionsStyles.guestName} dir="auto">
          {guestName(guest)}
        </b>
        {note && <small class={guest.marked ? "trouble" : "quiet"}>{note}</small>}
      </span>
    </>
  );
}

/** It lets in just those who were on the screen when it was pressed. */
export function LetEveryoneIn(props: { main?: boolean; class?: string }) {
  const { room, ask } = useVisit();
  const people = knocking(room).flatMap((guest) => (guest.marked ? [] : [guest.person]));
  if (people.length === 0) return null;
  return (
    <Button {...props} onPress={() => ask({ type: "let_in", people })}>
      {say(knocking(room).length === 1 ? "let_in" : "let_everyone_in")}
    </Button>
  );
}

export function Knocks() {
  const { room, ask } = useVisit();
  const guests = knocking(room);
  if (guests.length === 0) return null;
  const noteOn = (guest: Guest) => {
    if (guest.marked) return say("marked");
    const number = say("number", { number: `${guest.person}` });
    return guest.returns_to ? `${number} · ${say("returns_to_seat")}` : number;
  };
  return (
    // Rows move when one comes or goes, so all are made anew, and ignore a tap that was on its way.
    <div key={guests.map((guest) => guest.person).join()}>
      {guests.map((guest) => {
        const [people, name] = [[guest.person], guestName(guest)];
        return (
          <div key={guest.person} class={settingsStyles.setting}>
            <Caption guest={guest} note={guest.name || guest.marked ? noteOn(guest) : undefined} />
            <span class={interruptionsStyles.answers}>
              {guest.returns_to && (
                <Button onPress={() => ask({ type: "let_in", people, new_seats: true })}>
                  {say("new_seat")}
                </Button>
              )}
              <Button
                icon={X}
                label={say("turn_away", { name })}
                onPress={() => ask({ type: "remove_person", person: guest.person })}
              />
              <Button
                class={interruptionsStyles.urged}
                icon={Check}
                label={say("let_in_one", { name })}
                onPress={() => ask({ type: "let_in", people })}
              />
            </span>
          </div>
        );
      })}
    </div>
  );
}

export function Watchers({ onRemove }: { onRemove: (guest: Guest) => void }) {
  const guests = watchers(useVisit().room);
  if (guests.length === 0) return null;
  return (
    <section>
      <h3>{say("who_watches")}</h3>
      {guests.map((guest) => (
        <div key={guest.person} class={settingsStyles.setting}>
          <Caption guest={guest} note={say(guest.here ? "here" : "away")} />
          <Button
            icon={UserMinus}
            label={say("remove", { name: guestName(guest) })}
            onPress={() => onRemove(guest)}
          />
        </div>
      ))}
    </section>
  );
}
