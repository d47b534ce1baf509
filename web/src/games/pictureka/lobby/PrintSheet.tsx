import { Download } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../shell/net/address";
import { Trouble } from "../../../shell/net/api";
import { reasonFor, refusalsLoaded } from "../../../shell/net/refusals";
import { PasswordField } from "../../../shell/parts/NameForm";
import { Button } from "../../../ui/components/Button";
import { Sheet } from "../../../ui/components/Sheet";
import { Ways } from "../../../ui/components/settings";
import { language } from "../../../ui/i18n/language";
import { phrasebook } from "../../../ui/i18n/phrasebook";
import english from "../../../words/en/print.json";

export const { say } = phrasebook("print", english);

const PAPERS = [
  { value: "a4", name: "A4", picture: "210 × 297 mm" },
  { value: "letter", name: "Letter", picture: "8½ × 11 in" },
];
const USES_LETTER = /-(US|CA|MX|CL|CO|PH)\b/i;
/** Safari reads the file some time after the click. */
const KEEP_FILE = 60_000; // ms

async function fileIn(response: Response): Promise<Blob> {
  if (response.ok) return response.blob();
  const [problem] = await Promise.all([response.json(), refusalsLoaded]);
  throw new Trouble(problem.error, problem.error === "too_busy" ? say("busy") : reasonFor(problem));
}

function save(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE);
}

export function usePrinting(order: (paper: string, password?: string) => Promise<Response>) {
  const [paper, setPaper] = useState(USES_LETTER.test(navigator.language) ? "letter" : "a4");
  const [password, setPassword] = useState<string>();
  const [making, setMaking] = useState(false);
  const [news, setNews] = useState("");
  const download = async () => {
    setMaking(true);
    setNews(say("patience"));
    try {
      save(await fileIn(await order(paper, password)), `pictureka-${paper}.pdf`);
      setNews(say("done"));
    } catch (error) {
      setNews(error instanceof Trouble ? error.message : say("unreachable"));
      if (error instanceof Trouble && error.code === "password_needed") setPassword("");
    }
    setMaking(false);
  };
  return { paper, setPaper, password, setPassword, making, news, download };
}

interface Props {
  printing: ReturnType<typeof usePrinting>;
  onClose: () => void;
  children: ComponentChildren;
}

export function PrintSheet({ printing, onClose, children }: Props) {
  const { paper, setPaper, password, setPassword, making, news, download } = printing;
  return (
    <Sheet title={say("title")} onClose={onClose}>
      {children}
      <Ways
        label={say("paper")}
        value={paper}
        choices={PAPERS}
        onChange={(chosen) => void setPaper(chosen)}
      />
      {password !== undefined && <PasswordField value={password} onChange={setPassword} />}
      <p role="status">{news}</p>
      <Button main icon={Download} disabled={making} onPress={download}>
        {say(making ? "making" : "download")}
      </Button>
    </Sheet>
  );
}

/** With the usual options, and no room. */
export function PlainPrint({ open, onClose }: { open: boolean; onClose: () => void }) {
  const printing = usePrinting((paper, password) =>
    fetch(at("api/prints"), {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ game: "pictureka", paper, language, password }),
    }),
  );
  return open ? (
    <PrintSheet printing={printing} onClose={onClose}>
      <p>{say("about")}</p>
    </PrintSheet>
  ) : null;
}
