import { Eye, Monitor, Smartphone } from "lucide";
import { useState } from "preact/hooks";
import { Badge } from "../../ui/components/Badge";
import { Button } from "../../ui/components/Button";
import { Sheet } from "../../ui/components/Sheet";
import { toast } from "../../ui/components/Toasts";
import { recall } from "../../ui/storage";
import { boxOf, isForClasses } from "../games";
import { Lid } from "../home/GameBox";
import { goHome, goTo, keyIn, keyInAddress, roomAddress } from "../net/address";
import { askToWatch, claimSeat, roomInfo, type Trouble, takeSeat } from "../net/api";
import { NameForm } from "../parts/NameForm";
import { Notice } from "../parts/Notice";
import type { NameTag, RoomInfo } from "../types";
import { say } from "../words";

interface Props {
  info: RoomInfo;
  onAdmitted: () => unknown;
}

/** Loosely, since a match only asks whether it is them. */
const alike = (one: string, other: string) =>
  one.localeCompare(other, "en", { sensitivity: "base", ignorePunctuation: true }) === 0;

const explain = (trouble: Trouble) => toast(trouble.message);

/** For someone with no place in the room: the ways in, and why they are out if they were in. */
export function JoinForm({ info, onAdmitted }: Props) {
  const { code, locked, knock, ended } = info;
  const key = keyIn(info.link) ?? keyInAddress();
  const [claiming, setClaiming] = useState(false);
  const [namesake, setNamesake] = useState<{ seat: NameTag; typed: string } | null>(null);

  const claim = (seat: { chair: number } | { name: string }) =>
    claimSeat(code, seat).then(onAdmitted);
  const sit = (name: string) => takeSeat(code, name, key).then(onAdmitted);
  const named = async (typed: string) => {
    const { people } = typed ? await roomInfo(code, key) : info;
    const seat = people.find((person) => !person.here && alike(typed, person.name));
    return seat ? setNamesake({ seat, typed }) : sit(typed);
  };
  const watch = async (role: "watch" | "screen") => {
    if (info.role === "visitor") await askToWatch(code, role === "screen", key);
    goTo(roomAddress(code, role));
  };

  const heading = locked ? "is_locked" : knock ? "is_private" : "invited";
  const note = locked ? "room_is_locked" : knock ? "knock_note" : info.under_way && "game_is_on";
  const why = ended && ended !== "left" ? ended : null;
  return (
    <Notice>
      {!why && <Lid box={boxOf(info.game)} />}
      <div class="paper stack">
        <h2>{why ? say(`ended_${why}`) : say(heading, { code })}</h2>
        {note && <p class="quiet">{say(note)}</p>}
        {!locked && (
          <NameForm
            label={info.typed_names ? say("your_name") : null}
            button={say(knock ? "knock" : "take_seat")}
            suggested={recall("name")}
            onName={named}
          />
        )}
      </div>
      {!locked && !isForClasses(info.game) && (
        <div class="beside">
          <Button class="grow" icon={Eye} onPress={() => watch("watch").catch(explain)}>
            {say("just_watch")}
          </Button>
          <Button icon={Monitor} onPress={() => watch("screen").catch(explain)}>
            {say("be_big_screen")}
          </Button>
        </div>
      )}
      {(locked || knock || info.people.length > 0) && (
        <Button icon={Smartphone} onPress={() => setClaiming(true)}>
          {say("changed_phone")}
        </Button>
      )}
      {locked && <Button onPress={goHome}>{say("home")}</Button>}

      {claiming && (
        <Sheet title={say("who_are_you")} onClose={() => setClaiming(false)}>
          <p>{say("claim_note")}</p>
          {info.people.map((person) => (
            <Button
              key={person.chair}
              onPress={() => claim({ chair: person.chair }).catch(explain)}
            >
              <Badge of={person} />
              {person.name}
            </Button>
          ))}
          {info.people.length === 0 && (
            <NameForm
              label={say("name_on_seat")}
              button={say("ask_for_seat")}
              suggested={recall("name")}
              onName={(name) => claim({ name })}
            />
          )}
        </Sheet>
      )}
      {namesake && (
        <Sheet title={say("is_this_you")} onClose={() => setNamesake(null)}>
          <p class="beside">
            <Badge of={namesake.seat} />
            <span class="grow">{say("namesake_note", { name: namesake.seat.name })}</span>
          </p>
          <Button main onPress={() => claim({ chair: namesake.seat.chair }).catch(explain)}>
            {say("thats_my_seat")}
          </Button>
          <Button onPress={() => sit(namesake.typed).catch(explain)}>{say("someone_else")}</Button>
        </Sheet>
      )}
    </Notice>
  );
}
