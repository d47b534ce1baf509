import { Download } from "lucide";
import { useState } from "preact/hooks";
import { useOptions } from "../../../shell/lobby/options";
import { at } from "../../../shell/net/address";
import { headersFor, Trouble } from "../../../shell/net/api";
import { reasonFor } from "../../../shell/net/refusals";
import { useVisit } from "../../../shell/room/visit";
import { Button } from "../../../ui/components/Button";
import { Sheet } from "../../../ui/components/Sheet";
import { Opener, Ways } from "../../../ui/components/settings";
import { language } from "../../../ui/i18n/language";
import { phrasebook } from "../../../ui/i18n/phrasebook";
import english from "../../../words/en/print.json";
import { LeftOut, useReview } from "../pictures/LeftOut";
import type { Options } from "../types";

const { say } = phrasebook("print", english);

const PAPERS = [
  { value: "a4", name: "A4", picture: "210 × 297 mm" },
  { value: "letter", name: "Letter", picture: "8½ × 11 in" },
];
const USES_LETTER = /-(US|CA|MX|CL|CO|PH)\b/i;
/** Safari reads the file some time after the click. */
const KEEP_FILE = 60_000; // ms

async function fetchSet(code: string, paper: string): Promise<Blob> {
  const response = await fetch(
    at(`api/rooms/${code}/print.pdf?paper=${paper}&language=${language}`),
    { headers: headersFor(code) },
  );
  if (response.ok) return response.blob();
  const problem = await response.json();
  throw new Trouble(problem.error, problem.error === "too_busy" ? say("busy") : reasonFor(problem));
}

function save(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE);
}

function NotPrinted() {
  return <LeftOut review={useReview(0)} printed />;
}

/** The row holds the state, so a set still arrives after its sheet is closed. */
export function PrintRow() {
  const { code } = useVisit().room;
  const [options] = useOptions<Options>();
  const [open, setOpen] = useState(false);
  const [paper, setPaper] = useState(USES_LETTER.test(navigator.language) ? "letter" : "a4");
  const [making, setMaking] = useState(false);
  const [news, setNews] = useState("");
  const download = async () => {
    setMaking(true);
    setNews(say("patience"));
    try {
      save(await fetchSet(code, paper), `pictureka-${paper}.pdf`);
      setNews(say("done"));
    } catch (error) {
      setNews(error instanceof Trouble ? error.message : say("unreachable"));
    }
    setMaking(false);
  };
  return (
    <>
      <Opener
        label={say("title")}
        summary={say(making ? "making" : "summary")}
        onPress={() => setOpen(true)}
      />
      {open && (
        <Sheet title={say("title")} onClose={() => setOpen(false)}>
          <p>
            {say("about")} {(options.pack || options.targets.length > 0) && say("own")}
          </p>
          <NotPrinted />
          <Ways
            label={say("paper")}
            value={paper}
            choices={PAPERS}
            onChange={(chosen) => void setPaper(chosen)}
          />
          <p role="status">{news}</p>
          <Button main icon={Download} disabled={making} onPress={download}>
            {say(making ? "making" : "download")}
          </Button>
        </Sheet>
      )}
    </>
  );
}
