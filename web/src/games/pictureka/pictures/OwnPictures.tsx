import { useVisit } from "../../../shell/room/visit";
import { Select } from "../../../ui/components/settings";
import { type Edits, Gallery } from "./Gallery";
import { LeftOut } from "./LeftOut";
import picturesStyles from "./Pictures.module.css";
import { UPLOADED, wordImage } from "./requests";
import { Thumbnail } from "./Thumbnail";
import type { ListedPicture, Listing, PackList } from "./types";
import { Uploader } from "./Uploader";
import type { Uploading } from "./uploading";
import { say } from "./words";

const SAMPLES = ["dog", "sailboat", "teddy-bear"];

interface Props {
  shelf: PackList;
  pack: string | null;
  pictures: ListedPicture[];
  review?: Listing;
  uploading: Uploading;
  edits: Edits;
  onChoose: (pack: string | null) => Promise<unknown>;
}

export function OwnPictures({ shelf, pack, pictures, review, uploading, edits, onChoose }: Props) {
  const choices = [
    { value: null, name: say("no_pack") },
    ...(shelf.uploaded
      ? [{ value: UPLOADED, name: say("uploaded", { count: shelf.uploaded }) }]
      : []),
    ...shelf.packs.map(({ name, pictures: count }) => ({
      value: name,
      name: say("pack", { pack: name, count }),
    })),
  ];
  return (
    <>
      {(choices.length > 1 || pack) && (
        <Select label={say("play_with")} value={pack} choices={choices} onChange={onChoose} />
      )}
      {shelf.uploads && !pack && <Invitation />}
      {shelf.uploads ? (
        <Uploader uploading={uploading} largest={shelf.largest_upload} />
      ) : (
        <p class="quiet">{say("uploads_off")}</p>
      )}
      <LeftOut review={review} />
      {pack && pictures.length > 0 && (
        <Gallery pack={pack} pictures={pictures} edits={pack === UPLOADED ? edits : undefined} />
      )}
    </>
  );
}

function Invitation() {
  const { code } = useVisit().room;
  return (
    <div class={picturesStyles.stickerInvitation}>
      <div class={picturesStyles.sampleStickers}>
        {SAMPLES.map((id) => (
          <Thumbnail key={id} address={wordImage(code, id)} />
        ))}
      </div>
      <h3>{say("invitation")}</h3>
      <p class="quiet">{say("invitation_note")}</p>
    </div>
  );
}
