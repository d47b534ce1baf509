import { BookmarkPlus, Check, Trash2 } from "lucide";
import type { ComponentChildren } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { ReplayContext, useVisit } from "../../../shell/room/visit";
import { packsOf, pictureRoute, roomHolder, upload } from "../../../shell/shelf/editor/requests";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/components/Button";
import { Name } from "../../../ui/components/Name";
import { complain } from "../../../ui/components/Toasts";
import { pictureOn } from "../mission/Card";
import { textOf } from "../names";
import { useTable } from "../table";
import type { CardFace } from "../types";
import styles from "./Gallery.module.css";
import { sayOfSketching } from "./words";

const MOST_ACROSS = 6; // on a big screen

const artistOf = (card: CardFace) => card.credit?.seat ?? 0;

/** The players' drawings. The host can throw one out, and at the end the owner can keep one. */
export function Gallery() {
  const { view, phase, bigScreen, offer, act } = useTable();
  const throwing = offer("throw_out");
  const { room } = useVisit();
  const [uploads, setUploads] = useState(false);
  const keeps = room.owner === true && phase.type === "over" && Boolean(view.drawings?.length);
  useEffect(() => {
    if (keeps)
      packsOf(room.code).then(
        (list) => setUploads(list.uploads),
        () => setUploads(false),
      );
  }, [keeps]);
  if (!view.drawings?.length) return null;
  return (
    <ul
      class={classes(styles.drawings, bigScreen && !room.host && styles.besideWinner)}
      style={{ "--across": Math.min(view.drawings.length, MOST_ACROSS) }}
      aria-label={sayOfSketching("drawings")}
    >
      {view.drawings.map((card) => (
        <Exhibit
          key={artistOf(card)}
          card={card}
          throwOut={
            throwing && (() => act(throwing, { type: "throw_out", artist: artistOf(card) }))
          }
        >
          {keeps && uploads && <Keep card={card} />}
        </Exhibit>
      ))}
    </ul>
  );
}

/** At the end of a replay, where the owner can still throw one out. */
export function PastGallery() {
  const { drawings } = useTable().view;
  const deleteDrawing = useContext(ReplayContext)?.deleteDrawing;
  if (!drawings?.length) return null;
  return (
    <ul class={styles.drawings} aria-label={sayOfSketching("drawings")}>
      {drawings.map((card) => (
        <Exhibit
          key={artistOf(card)}
          card={card}
          throwOut={deleteDrawing && (() => deleteDrawing(artistOf(card)))}
        />
      ))}
    </ul>
  );
}

function Keep({ card }: { card: CardFace }) {
  const { code } = useVisit().room;
  const [kept, setKept] = useState(false);
  const keep = async () => {
    const file = new File([atob(card.image)], `${textOf(card)}.svg`);
    try {
      const route = pictureRoute(roomHolder(code), { file: file.name });
      const { added, notes } = await upload(route, file, () => undefined);
      added || !notes.length ? setKept(true) : complain(sayOfSketching("not_kept"));
    } catch (error) {
      complain((error as Error).message);
    }
  };
  return (
    <Button icon={kept ? Check : BookmarkPlus} disabled={kept} onPress={keep}>
      {sayOfSketching(kept ? "kept" : "keep")}
    </Button>
  );
}

function ThrowOut({ onPress }: { onPress: () => Promise<unknown> }) {
  const [asking, setAsking] = useState(false);
  return asking ? (
    <>
      <Button main onPress={onPress}>
        {sayOfSketching("for_good")}
      </Button>
      <Button onPress={() => setAsking(false)}>{sayOfSketching("leave_it")}</Button>
    </>
  ) : (
    <Button icon={Trash2} onPress={() => setAsking(true)}>
      {sayOfSketching("throw_out")}
    </Button>
  );
}

interface ExhibitProps {
  card: CardFace;
  throwOut?: () => Promise<unknown>;
  children?: ComponentChildren;
}

function Exhibit({ card, throwOut, children }: ExhibitProps) {
  const { seat } = useTable();
  return (
    <li class={classes("paper", styles.exhibit)}>
      <img src={pictureOn(card)} alt="" />
      <b class="clipped">
        <Name of={seat(artistOf(card)).name} />
      </b>
      <small>{textOf(card)}</small>
      {throwOut && <ThrowOut onPress={throwOut} />}
      {children}
    </li>
  );
}

export function InMenu() {
  return useVisit().room.play?.finished === false ? <UnderWay /> : null;
}

function UnderWay() {
  return useTable().offer("throw_out") ? <Gallery /> : null;
}
