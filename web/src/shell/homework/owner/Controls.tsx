import { CalendarDays, Lock, LockOpen, QrCode, RefreshCw, Users } from "lucide";
import { useState } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { toast, toastError } from "../../../ui/components/Toasts";
import { ShareLink } from "../../parts/ShareLink";
import { Confirm } from "../../people/Confirm";
import { useLoaded } from "../../shelf/loading";
import { type MoreAction, ReportActions } from "../../shelf/reports/ReportActions";
import { dueNote } from "../dates";
import { sayOfHomework } from "../words";
import { HomeworkForm } from "./HomeworkForm";
import styles from "./Owner.module.css";
import { PupilList } from "./PupilList";
import { changeHomework, homeworkWith, replaceLink } from "./requests";

interface Props {
  id: string;
  /** It asks again whenever this changes. */
  report: unknown;
  onChange: () => void;
}

/** A homework's link, and all that its owner can do to it, for its report's page. */
export function HomeworkControls({ id, report, onChange }: Props) {
  const [changes, setChanges] = useState(0);
  const homework = useLoaded(() => homeworkWith(id), [id, report, changes]);
  if (!homework) return null;
  const { link, closed, lasting, pupils } = homework;
  const changed = () => {
    setChanges((count) => count + 1);
    onChange();
  };
  const replace = (close: () => void) =>
    replaceLink(id).then(() => {
      changed();
      close();
      toast(sayOfHomework("replaced"));
    }, toastError);
  const title = sayOfHomework("homework");
  const finished = pupils.filter(({ standing }) => standing.tries > 0).length;
  const qr = `data:image/svg+xml,${encodeURIComponent(homework.qr_svg)}`;
  const more: MoreAction[] = [
    {
      icon: QrCode,
      label: sayOfHomework("qr_code"),
      title: homework.name,
      disabled: closed,
      sheet: () => <img class={styles.largeQr} src={qr} alt={sayOfHomework("qr_alt")} />,
    },
    {
      icon: CalendarDays,
      label: sayOfHomework("change"),
      sheet: (close) => (
        <HomeworkForm
          name={homework.name}
          due={homework.due}
          button={sayOfHomework("save")}
          onSave={(name, due) => changeHomework(id, { name, due }).then(changed).then(close)}
        />
      ),
    },
    {
      icon: Users,
      label: sayOfHomework("pupils"),
      disabled: pupils.length === 0,
      sheet: () => <PupilList id={id} pupils={pupils} onChange={changed} />,
    },
    {
      icon: RefreshCw,
      label: sayOfHomework("replace"),
      sheet: (close) => (
        <Confirm button={sayOfHomework("replace")} onSure={() => replace(close)} onCancel={close}>
          {sayOfHomework("replace_note")}
        </Confirm>
      ),
    },
    {
      icon: closed ? LockOpen : Lock,
      label: sayOfHomework(closed ? "reopen" : "close"),
      act: () => changeHomework(id, { closed: !closed }).then(changed),
    },
  ];
  return (
    <>
      <section class={classes("paper", styles.controls)} aria-label={title}>
        {!closed && <img class={styles.qr} src={qr} alt={sayOfHomework("qr_alt")} />}
        <div class={styles.about}>
          <h2>
            {[sayOfHomework("tally", { pupils: pupils.length, finished }), dueNote(homework)]
              .filter(Boolean)
              .join(" · ")}
          </h2>
          {!closed && <p class={classes("quiet", styles.link)}>{link}</p>}
          {!closed && !lasting && <p>{sayOfHomework("network_note")}</p>}
        </div>
      </section>
      <ReportActions more={more}>{!closed && <ShareLink url={link} />}</ReportActions>
    </>
  );
}
