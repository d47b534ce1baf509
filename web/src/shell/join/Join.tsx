import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/components/Button";
import { toast } from "../../ui/components/Toasts";
import { beforeNews } from "../../ui/input/stray_taps";
import {
  deviceKeyInAddress,
  dropFragment,
  keyInAddress,
  roleInAddress,
  roomAddress,
} from "../net/address";
import { askToWatch, followLink, forgetRoom, roomInfo, type Trouble, tokenFor } from "../net/api";
import { holdsSeat, lastRole } from "../net/last_role";
import { Notice, Shut, Waiting } from "../parts/Notice";
import { Room } from "../room/Room";
import type { RoomInfo } from "../types";
import { say } from "../words";
import { JoinForm } from "./JoinForm";

const look = (code: string) => roomInfo(code, keyInAddress());

const wasScreen = (code: string) =>
  roleInAddress() === "player" && lastRole(code.toUpperCase()) === "screen";

const wouldShowSeat = (info: RoomInfo) => wasScreen(info.code) && holdsSeat(info);

/** By whatever way it comes in, a big screen that holds a seat stays the big screen. */
function keepScreen(info: RoomInfo): RoomInfo {
  if (wouldShowSeat(info))
    history.replaceState(null, "", roomAddress(info.code, "screen") + location.hash);
  return info;
}

async function followDeviceLink(code: string, key: string): Promise<RoomInfo> {
  await followLink(code, key).finally(dropFragment);
  return look(code);
}

/** Does what the address asks for, unless that would cost this browser the place that it has. */
async function arrive(typed: string): Promise<RoomInfo> {
  const [info, role, deviceKey] = [await look(typed), roleInAddress(), deviceKeyInAddress()];
  if (deviceKey && info.role === "owner") dropFragment();
  else if (deviceKey && !holdsSeat(info)) return followDeviceLink(info.code, deviceKey);
  const unwanted = info.locked || info.ended === "removed" || info.ended === "refused";
  if (role === "player" || info.role !== "visitor" || unwanted) return info;
  await askToWatch(info.code, role === "screen", keyInAddress());
  return look(info.code);
}

/** Lets in whoever has a place here, and asks the rest who they are. */
export function Join({ typed }: { typed: string }) {
  const [info, setInfo] = useState<RoomInfo | Error | null>(null);
  const [stay, setStay] = useState(0);
  const show = useCallback(
    (looking: Promise<RoomInfo>) =>
      looking
        .finally(beforeNews)
        .then(keepScreen)
        .then(setInfo, (trouble: Trouble) => {
          if (trouble.code === "no_such_room") forgetRoom(typed);
          setInfo(trouble);
        }),
    [typed],
  );
  // An ordinary effect would wait for the first paint.
  useLayoutEffect(() => {
    const begin = () => void show(arrive(typed));
    begin();
    // A link that differs only in its fragment does not load the page again.
    addEventListener("hashchange", begin);
    return () => removeEventListener("hashchange", begin);
  }, [typed, show]);
  // A page that was open in another tab, or that Back brings out of the browser's cache.
  useLayoutEffect(() => {
    if (!info || info instanceof Error) return;
    const check = () => {
      if (!wouldShowSeat(info)) return;
      setInfo(null);
      location.replace(roomAddress(info.code, "screen"));
    };
    const events = ["storage", "pageshow"];
    for (const event of events) addEventListener(event, check);
    return () => {
      for (const event of events) removeEventListener(event, check);
    };
  }, [info]);

  if (info instanceof Error) return <Shut reason={info.message} />;
  const [role, code, deviceKey] = [roleInAddress(), info?.code ?? typed, deviceKeyInAddress()];
  const token = tokenFor(code);
  // Whoever holds a token goes in without waiting for an answer.
  if (!info && (!token || deviceKey || stay > 0 || wasScreen(code))) return <Waiting />;
  const afresh = () => {
    setInfo(null);
    setStay(stay + 1);
    return show(look(code));
  };
  if (info && deviceKey) {
    const follow = () =>
      followDeviceLink(code, deviceKey)
        .catch((trouble: Trouble) => toast(trouble.message))
        .then(afresh);
    const decline = () => {
      dropFragment();
      return afresh();
    };
    return (
      <Notice>
        <p class="paper">{say("link_replaces_seat")}</p>
        <Button main onPress={follow}>
          {say("use_link")}
        </Button>
        <Button onPress={decline}>{say("keep_my_seat")}</Button>
      </Notice>
    );
  }
  if (info?.role === "visitor" || (info?.role === "watcher" && role === "player")) {
    return <JoinForm info={info} onAdmitted={afresh} />;
  }
  // A room goes on without the info, which its next change or reload fetches again.
  const refresh = () => void look(code).then(setInfo, () => {});
  return (
    <Room
      key={`${stay} ${token} ${role}`}
      {...{ code, info, role, token }}
      onUnseated={afresh}
      onNewInvitation={refresh}
    />
  );
}
