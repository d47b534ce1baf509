import { EndScreen } from "../../../../shell/room/EndScreen";
import { SoloCard } from "../../../../shell/room/SoloCard";
import { listed } from "../../../../ui/i18n/phrasebook";
import { useTable } from "../../table";
import type { Over, Photo } from "../../types";
import { say } from "../../words";
import { SaveLink } from "../photo/Print";
import { Album } from "./Album";
import { NearMiss } from "./NearMiss";
import { ranked } from "./standings";

const TILES = ["🟥", "🟧", "🟨", "🟩"]; // by the number of wishes met
const LEFT_OUT = "⬜";

export function Result({ over }: { over: Over }) {
  const { seat, me, puzzle } = useTable();
  const places = ranked(over.photos);
  if (puzzle && places[0]) return <Solved over={over} photo={places[0].photo} />;
  const winners = over.winners.map(seat);
  const name = listed(winners.map((winner) => winner.name));
  const mine = places.find((each) => each.number === me);
  const best = places[0]?.photo.total;
  const miss = over.near_miss;
  const tieBroken = places[winners.length]?.photo.total === best;
  return (
    <EndScreen
      winners={winners}
      result={say(winners.length > 1 ? "share_win" : winners.length ? "wins" : "called_off", {
        name,
      })}
      why={
        best === undefined
          ? say("called_off_why")
          : say(tieBroken ? "with_more_figures" : "with_points", { count: best })
      }
      keepsake={
        mine && <SaveLink class="button" photo={mine.photo} name={seat(mine.number).name} />
      }
    >
      {miss && <NearMiss miss={miss} photo={over.photos[miss.seat] as Photo} />}
      <Album over={over} />
    </EndScreen>
  );
}

const ofPar = (share: number) => say("share_of_par", { share: share / 100 });

function Solved({ over, photo }: { over: Over; photo: Photo }) {
  const { view, seat } = useTable();
  const { total, share, worth } = photo;
  const tiles = view.guests.map(
    (guest) => TILES[worth[guest]?.met.filter(Boolean).length ?? -1] ?? LEFT_OUT,
  );
  const par = over.best?.total ?? 0;
  const standing = total > par ? "over" : total === par ? "level" : "under";
  return (
    <EndScreen
      winners={total > 0 ? [seat(0)] : []}
      result={say("points", { count: total })}
      why={over.best ? say("par_was", { par, standing }) : say("seeking_best")}
    >
      {typeof share === "number" ? (
        <SoloCard
          inWords={ofPar}
          lines={[tiles.join(""), `${say("against_par", { total, par })} (${ofPar(share)})`]}
        >
          <p class="display">{ofPar(share)}</p>
        </SoloCard>
      ) : (
        <div />
      )}
      <Album over={over} withBest />
    </EndScreen>
  );
}
