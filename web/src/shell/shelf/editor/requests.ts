// Requests about a set's pictures. Its holder is the path of a room, or of a set on the shelf.
import { language } from "../../../ui/i18n/language";
import { at } from "../../net/address";
import { ask, headersFor, Trouble } from "../../net/api";
import { reasonFor } from "../../net/refusals";
import { loadBook } from "../../net/server_words";
import { shelfHeaders } from "../../net/shelf_key";
import type { Problem } from "../../types";
import { say } from "../../words";
import type { Listing, PackList, Stored, UploadNews } from "../types";

/** The name by which a room knows its own set. */
export const UPLOADED = "uploaded";

/** A set to look at. A room must be told which of those that it may use. */
export interface Source {
  holder: string;
  pack?: string;
}

export const roomHolder = (code: string) => `api/rooms/${code}`;

function headersAt(address: string): Record<string, string> {
  const code = address.match(/^api\/rooms\/(\w+)/)?.[1];
  return code ? headersFor(code) : shelfHeaders();
}

const send = <T>(method: string, address: string, body?: object) =>
  ask<T>(address, body, headersAt(address), method);

export const pictureRoute = (holder: string, query: Record<string, string> = {}) =>
  `${holder}/pictures?${new URLSearchParams(query)}`;

export const packsOf = (code: string) => send<PackList>("GET", `${roomHolder(code)}/packs`);

/** Nothing if the set is a room's and is empty, or has gone. */
export const picturesOf = ({ holder, pack = "" }: Source, query?: Record<string, string>) =>
  send<Listing>("GET", pictureRoute(holder, { pack, ...query })).catch((trouble: Trouble) => {
    if (trouble.code !== "no_such_pack") throw trouble;
    return undefined;
  });

export const relabel = (
  holder: string,
  label: { file: string; name?: string; categories?: string[] },
) => send("PATCH", pictureRoute(holder), label);

/** With no file, all of them. */
export const discard = (holder: string, file?: string) =>
  send("DELETE", pictureRoute(holder, file ? { file } : {}));

export const imageIn = ({ holder, pack = "" }: Source, file: string) =>
  `${holder}/pictures/image?${new URLSearchParams({ pack, file })}`;

/** As a data: address, which the page's policy allows. */
export async function fetchImage(address: string): Promise<string> {
  const response = await fetch(at(address), { headers: headersAt(address) });
  if (!response.ok) throw new Error(response.statusText);
  const [reader, image] = [new FileReader(), await response.blob()];
  return new Promise((resolve) => {
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(image);
  });
}

const SENDING = 0.5; // of the bar; the rest is the server's reading

function lastLine(text: string): UploadNews | Problem | undefined {
  try {
    return JSON.parse(text.trimEnd().split("\n").pop() ?? "");
  } catch {
    return undefined; // it is still arriving, or it is a proxy's page
  }
}

/** A failed import's cause is a note on a file, whose book is fetched only then. */
async function troubleWith(problem: Problem): Promise<Trouble> {
  const translate =
    problem.error === "bad_import" ? await loadBook("notes", "refusals") : reasonFor;
  return new Trouble(problem.error, translate(problem) ?? problem.message);
}

/** Not by fetch, which cannot tell how much has been sent. */
export function upload(address: string, file: File, onShare: (share: number) => void) {
  return new Promise<Stored>((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", at(address));
    for (const header of Object.entries(headersAt(address))) request.setRequestHeader(...header);
    request.setRequestHeader("accept-language", language); // a new set is named in it
    request.upload.onprogress = ({ loaded, total }) => onShare((SENDING * loaded) / (total || 1));
    request.onprogress = () => {
      const news = lastLine(request.responseText);
      if (news && "done" in news) onShare(SENDING + ((1 - SENDING) * news.done) / news.total);
    };
    request.onloadend = () => {
      const news = lastLine(request.responseText);
      if (news && "added" in news) resolve(news);
      else if (news && "error" in news) void troubleWith(news).then(reject);
      else if (request.status === 413) reject(new Trouble("too_large", request.statusText));
      else reject(new Trouble("unreachable", say("unreachable")));
    };
    request.send(file);
  });
}
