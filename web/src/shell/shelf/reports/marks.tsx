// How a word, a picture and a mark look. Each mark has its own shape, for print and for those
// who do not tell the colours apart.
import { Check, CircleDashed, Clock, type IconNode, Minus, X } from "lucide";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/components/Icon";
import { lettersAcross } from "../../../ui/components/TextSticker";
import { Typed } from "../../../ui/components/Typed";
import { homeworkFile, materialFile } from "../../net/address";
import styles from "./marks.module.css";
import type { GridPicture, Mark, Report, ReportCell } from "./types";
import { sayOfReports as say } from "./words";

export const OpenReport = createContext<Report | null>(null);
export const useReport = () => useContext(OpenReport) as Report;

const SHAPES: Record<Mark, IconNode> = {
  right: Check,
  slow: Clock,
  wrong: X,
  unanswered: CircleDashed,
  absent: Minus,
};

export const markName = (mark: Mark, { kind }: Report) =>
  say(mark === "absent" && kind === "homework" ? "not_reached" : mark);

export function Word(props: { word: string; class?: string }) {
  return <Typed {...props} language={useReport().language} />;
}

/** Its name is always beside it, or in its cell's text. */
export function Picture({ of }: { of: GridPicture }) {
  const { id, kind, material } = useReport();
  const address = kind === "homework" ? homeworkFile(id, of.file) : materialFile(material, of.file);
  return of.file ? (
    <img class={styles.picture} alt="" src={address} />
  ) : (
    <span
      class={classes(styles.picture, styles.label)}
      style={{ "--letters": lettersAcross(of.text) }}
      aria-hidden="true"
    >
      <span dir="auto" translate={false}>
        {of.text}
      </span>
    </span>
  );
}

export function PictureName({ of }: { of: GridPicture }) {
  return of.decoy ? <i lang="en">{of.name}</i> : <Word word={of.name} />;
}

export function Tapped({ picture }: { picture: GridPicture }) {
  return (
    <span class={styles.tapped}>
      <Picture of={picture} />
      <PictureName of={picture} />
    </span>
  );
}

export function MarkSign({ mark, instead }: Pick<ReportCell, "mark" | "instead">) {
  const picture = instead?.[0];
  return (
    <span class={classes(styles.mark, picture && styles.pictured)} data-mark={mark}>
      {picture && <Picture of={picture} />}
      <Icon of={SHAPES[mark]} />
    </span>
  );
}

export function Legend() {
  const report = useReport();
  return (
    <ul class={styles.legend}>
      {(Object.keys(SHAPES) as Mark[]).map((mark) => (
        <li key={mark}>
          <MarkSign mark={mark} />
          {mark === "wrong" ? say("wrong_legend") : markName(mark, report)}
        </li>
      ))}
    </ul>
  );
}
