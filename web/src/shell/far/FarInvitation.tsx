import { signal } from "@preact/signals";
import { Download, Send } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../ui/components/Button";
import { Icon } from "../../ui/components/Icon";
import { Sheet } from "../../ui/components/Sheet";
import { complain } from "../../ui/components/Toasts";
import { ask, headersWith, Trouble } from "../net/http";
import { reasonFor } from "../net/refusals";
import { SharedLink } from "../people/SharedLink";
import { useVisit } from "../room/visit";
import { useAnswer } from "../shelf/loading";
import type { FarInvitation, RoomView } from "../types";
import { say } from "../words";
import styles from "./FarInvitation.module.css";
import { sayOfFar } from "./words";

export const farSheetOpen = signal(false);

export const isDown = (state: RoomView["tunnel"]) => state === "lost" || state === "failed";

export function FarButton({ onOpen }: { onOpen?: () => void }) {
  const { room, info } = useVisit();
  if (!room.owner || !info.has_tunnel) return null;
  const open = () => {
    onOpen?.();
    farSheetOpen.value = true;
  };
  return (
    <Button icon={Send} onPress={open}>
      {sayOfFar(room.tunnel === "open" ? "link" : "invite")}
    </Button>
  );
}

export function FarSheet() {
  const { room } = useVisit();
  if (!farSheetOpen.value || !room.owner) return null;
  const close = () => {
    farSheetOpen.value = false;
  };
  return (
    <Sheet title={sayOfFar("invite")} onClose={close}>
      <Steps />
    </Sheet>
  );
}

function Steps() {
  const { code, tunnel, invitation } = useVisit().room;
  // By the cookies, which prove both the room and the computer.
  const request = (method: string, body?: object) =>
    ask<FarInvitation>(`api/rooms/${code}/tunnel`, body, headersWith(), method);
  const [told, lookAgain] = useAnswer(() => request("GET"), [tunnel, invitation]);
  const [renewed, setRenewed] = useState(false);
  const send = (method: string, body?: object) =>
    request(method, body).then(lookAgain, (trouble: Trouble) => complain(trouble.message));
  if (!told) return <p role="status">{say("opening")}</p>;
  if (told instanceof Trouble) {
    return (
      <>
        <p role="alert">{told.message}</p>
        <Button onPress={lookAgain}>{say("try_again")}</Button>
      </>
    );
  }

  const { state, link, problem, downloads, installer } = told;
  const withdraw = (words: string) => (
    <Button class="bare" onPress={() => send("DELETE")}>
      {words}
    </Button>
  );
  if (link) {
    return (
      <>
        <p role="status">{sayOfFar(renewed ? "send_again" : "send")}</p>
        <SharedLink link={link} />
        <p class="quiet">{sayOfFar("lasts")}</p>
        {withdraw(sayOfFar("withdraw"))}
      </>
    );
  }
  if (state === "downloading" || state === "starting") {
    return (
      <>
        <p role="status">{sayOfFar(state)}</p>
        {withdraw(say("cancel"))}
      </>
    );
  }
  if (problem?.message_id === "no_tunnel.program") {
    const file = installer?.split("/").at(-1) ?? "";
    const check = async () => {
      const now = await request("GET").catch(() => null);
      if (now?.problem?.message_id === problem.message_id) complain(sayOfFar("still_missing"));
      else lookAgain();
    };
    return (
      <>
        <p>{installer ? sayOfFar("install", { file }) : reasonFor(problem)}</p>
        {installer && (
          <a class="main-button" href={installer} target="_blank" rel="noreferrer">
            <Icon of={Download} />
            {sayOfFar("get_installer")}
          </a>
        )}
        <Button onPress={check}>{sayOfFar("check")}</Button>
        <p class="quiet">{sayOfFar("whose")}</p>
        {state && withdraw(sayOfFar("withdraw"))}
      </>
    );
  }
  const invite = () => {
    setRenewed(renewed || state === "lost");
    return send("POST", { download: downloads });
  };
  return (
    <>
      {state !== "failed" && <p>{sayOfFar(state === "lost" ? "lost_note" : "what")}</p>}
      {problem && !(state === "lost" && problem.message_id === "no_tunnel.ended") && (
        <p role="alert" class={styles.cause}>
          {reasonFor(problem)}
        </p>
      )}
      {!state && <p>{sayOfFar("whose")}</p>}
      {downloads && <p>{sayOfFar("download_note")}</p>}
      {told.may_invite ? (
        <Button main onPress={invite}>
          {state === "failed"
            ? say("try_again")
            : sayOfFar(downloads ? "download" : state ? "renew" : "make")}
        </Button>
      ) : (
        <p>
          <b>{sayOfFar("not_here")}</b> {sayOfFar("bring_there")}
        </p>
      )}
      {state && withdraw(sayOfFar("withdraw"))}
    </>
  );
}
