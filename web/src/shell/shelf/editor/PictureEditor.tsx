import type { ComponentChildren } from "preact";
import { LinkOffer } from "../devices/ShelfLink";
import type { PackList } from "../types";
import { sayOfShelf } from "../words";
import { Uploader } from "./Uploader";
import type { Uploading } from "./uploading";
import { say } from "./words";

interface Props {
  server: Pick<PackList, "uploads" | "largest_upload">;
  uploading: Uploading;
  /** Rows of a table whose pictures have not come. */
  waiting: number;
  /** Whether what is added lands on this browser's shelf. */
  shelved: boolean;
  /** The gallery. */
  children: ComponentChildren;
}

/** A set's pictures, on its own page and in a lobby. */
export function PictureEditor({ server, uploading, waiting, shelved, children }: Props) {
  return (
    <>
      {server.uploads ? (
        <Uploader uploading={uploading} largest={server.largest_upload} />
      ) : (
        <p class="quiet">{say("uploads_off")}</p>
      )}
      {waiting > 0 && <p role="status">{sayOfShelf("waiting", { count: waiting })}</p>}
      {shelved && <LinkOffer due={Boolean(uploading.report?.added)} />}
      {children}
    </>
  );
}
