import { Upload } from "lucide";
import { useState } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { Sheet } from "../../../ui/components/Sheet";
import type { Trouble } from "../../net/api";
import { ensureShelf } from "../../net/shelf_key";
import { NameForm, PasswordField } from "../../parts/NameForm";
import { sentencesFor } from "../editor/notes";
import { upload } from "../editor/requests";
import { Bar, Outcome, Picker } from "../editor/Uploader";
import type { Progress, Report } from "../editor/uploading";
import styles from "../Page.module.css";
import { sayOfShelf } from "../words";

export function useImporting(onStored: () => Promise<unknown>) {
  const [progress, setProgress] = useState<Progress | null>(null);
  const [report, setReport] = useState<Report | null>(null);
  /** A file that waits for the server's password, which a new shelf needs. */
  const [held, hold] = useState<File | null>(null);
  const tell = (added: number, notes: string[]) =>
    setReport({ added, headline: sayOfShelf("imported", { count: added }), notes });

  async function send(file: File) {
    const show = (share: number) => setProgress({ file: file.name, number: 1, total: 1, share });
    hold(null);
    setReport(null);
    show(0);
    try {
      await ensureShelf();
      const { added, notes } = await upload("api/shelf/import", file, show);
      await onStored();
      tell(added, await sentencesFor(notes));
    } catch (trouble) {
      const { code, message } = trouble as Trouble;
      code === "password_needed" ? hold(file) : tell(0, [message]);
    }
    setProgress(null);
  }
  return { progress, report, held, send, cancel: () => hold(null) };
}

interface Props {
  importing: ReturnType<typeof useImporting>;
}

export function ImportButton({ importing: { progress, send } }: Props) {
  if (progress) return null;
  return (
    <Picker single accept=".zip" icon={Upload} onPick={([file]) => void send(file as File)}>
      {sayOfShelf("import")}
    </Picker>
  );
}

export function ImportNews({ importing: { progress, report, held, send, cancel } }: Props) {
  const [password, setPassword] = useState("");
  if (held) {
    const unlock = () => ensureShelf(password).then(() => void send(held));
    return (
      <Sheet title={sayOfShelf("import")} onClose={cancel}>
        <PasswordField value={password} onChange={setPassword} />
        <NameForm label={null} button={sayOfShelf("import")} onName={unlock} />
      </Sheet>
    );
  }
  if (!progress && !report) return null;
  return (
    <div class={classes("paper", styles.panel)} role="status">
      {progress ? <Bar progress={progress} /> : report && <Outcome {...report} />}
    </div>
  );
}
