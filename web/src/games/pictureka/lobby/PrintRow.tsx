import { useState } from "preact/hooks";
import { useOptions } from "../../../shell/lobby/options";
import { at } from "../../../shell/net/address";
import { headersFor } from "../../../shell/net/api";
import { useVisit } from "../../../shell/room/visit";
import { Opener } from "../../../ui/components/settings";
import { language } from "../../../ui/i18n/language";
import { LeftOut, useReview } from "../pictures/LeftOut";
import type { Options } from "../types";
import { PrintSheet, say, usePrinting } from "./PrintSheet";

function NotPrinted() {
  return <LeftOut review={useReview(0)} printed />;
}

/** The lobby holds the state, so a set still arrives after its sheet is closed. */
export function usePrintRow() {
  const { code } = useVisit().room;
  const [options] = useOptions<Options>();
  const [open, setOpen] = useState(false);
  const printing = usePrinting((paper) =>
    fetch(at(`api/rooms/${code}/print.pdf?paper=${paper}&language=${language}`), {
      headers: headersFor(code),
    }),
  );
  const row = (onOpen: () => void) => (
    <Opener
      label={say("title")}
      summary={say(printing.making ? "making" : "summary")}
      onPress={() => {
        onOpen();
        setOpen(true);
      }}
    />
  );
  const sheet = open && (
    <PrintSheet printing={printing} onClose={() => setOpen(false)}>
      <p>
        {say("about")} {(options.pack || options.targets.length > 0) && say("own")}
      </p>
      <NotPrinted />
    </PrintSheet>
  );
  return { row, sheet };
}
