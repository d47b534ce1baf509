import { Eye } from "lucide";
import { useEffect, useMemo, useState } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/components/Button";
import { Toggle } from "../../../ui/components/settings";
import { listed } from "../../../ui/i18n/phrasebook";
import { HomeworkControls } from "../../homework/owner/Controls";
import { SetAsHomework } from "../../homework/owner/SetAsHomework";
import { IN_CLASS, shelfAddress } from "../../net/address";
import { Shut, Waiting } from "../../parts/Notice";
import { say as sayOfShell } from "../../words";
import { myHoldings } from "../holdings";
import { useAnswer } from "../loading";
import { Page } from "../Page";
import pageStyles from "../Page.module.css";
import type { ShelfView } from "../types";
import { sayOfShelf } from "../words";
import { PupilSheet, WordSheet } from "./Details";
import { inRegisterOrder, nameOf, type Shown, sizeOf, timeOf } from "./figures";
import { Grid } from "./Grid";
import { Hardest } from "./Hardest";
import { Legend, OpenReport, useReport } from "./marks";
import { PlayHardest, ReportActions } from "./ReportActions";
import styles from "./ReportPage.module.css";
import { reportWith } from "./requests";
import type { Report } from "./types";
import { sayOfReports as say } from "./words";

const REFRESH = 30_000; // ms
const PANEL = classes("paper stack", pageStyles.panel, styles.panel);

export function ReportPage({ id }: { id: string }) {
  // The holdings go first: they find the key, and put the table on the shelf if it is on none.
  const [opened, refresh] = useAnswer(
    async () => ({ shelf: (await myHoldings()).shelf, report: await reportWith(id) }),
    [id],
  );
  const [later, setLater] = useState<Report>();
  const open = opened instanceof Error ? undefined : opened?.report;
  // Answers go on coming in. A failure is passed over, since what is shown is still true.
  useEffect(() => {
    setLater(undefined);
    if (!open || open.finished) return;
    let wanted = true;
    const look = () =>
      document.hidden ||
      reportWith(id).then(
        (report) => wanted && setLater(report),
        () => {},
      );
    const timer = setInterval(look, REFRESH);
    document.addEventListener("visibilitychange", look);
    return () => {
      wanted = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, [open]);
  if (opened instanceof Error) {
    const elsewhere = ["no_such_shelf", "no_such_report"].includes(opened.code);
    return <Shut reason={elsewhere ? say("not_here") : opened.message} />;
  }
  if (!opened) return <Waiting />;
  return <ReportView report={later ?? opened.report} shelf={opened.shelf} onChange={refresh} />;
}

interface Props {
  report: Report;
  shelf: ShelfView | null;
  onChange: () => void;
}

function ReportView({ report, shelf, onChange }: Props) {
  const sorted = useMemo(() => ({ ...report, rows: inRegisterOrder(report.rows) }), [report]);
  const { kind, table, table_name } = report;
  const set = shelf?.sets.find(({ id }) => id === report.set);
  const where = kind === "lesson" ? (table_name ?? sayOfShell("room", { code: table })) : say(kind);
  return (
    <Page title={nameOf(report)} back={{ address: shelfAddress(), label: sayOfShelf("shelf") }}>
      <OpenReport.Provider value={sorted}>
        <div class={styles.report}>
          <p class={styles.about}>
            <b>
              <bdi>{where}</bdi> · {timeOf(report)}
            </b>{" "}
            <span>{sizeOf(report)}</span>
          </p>
          <div class={classes("stack", styles.controls)}>
            {kind === "homework" ? (
              <HomeworkControls id={report.id} report={report} onChange={onChange} />
            ) : (
              <ReportActions>
                {shelf && set && (
                  <SetAsHomework
                    set={set}
                    group={table_name}
                    lasting={shelf.lasting}
                    disabled={false}
                  />
                )}
              </ReportActions>
            )}
          </div>
          <Hardest class={classes(PANEL, styles.hardest)}>
            <div class={classes(styles.controls, styles.again)}>
              <PlayHardest own={set} />
            </div>
          </Hardest>
          {report.asked > 0 || (kind === "homework" && report.pupils > 0) ? (
            <Results />
          ) : (
            <p class={PANEL}>{say("no_answers")}</p>
          )}
        </div>
      </OpenReport.Provider>
    </Page>
  );
}

function Results() {
  const { kind, rows, columns } = useReport();
  const [shown, setShown] = useState<Shown>("first");
  const [veiled, setVeiled] = useState(location.hash === IN_CLASS);
  const [open, setOpen] = useState<{ pupil?: number; word?: number }>({});
  const grid = useMemo(
    () => (
      <Grid
        shown={shown}
        onPupil={(pupil) => setOpen({ pupil })}
        onWord={(word) => setOpen({ word })}
      />
    ),
    [shown],
  );
  const pupil = rows.find(({ id }) => id === open.pupil);
  const place = columns.findIndex(({ id }) => id === open.word);
  const behind = rows
    .filter(({ first }) => !first.finished)
    .map((each) => `\u2068${each.name}\u2069`);
  const close = () => setOpen({});
  const heading = say(kind === "lesson" ? "every_answer" : shown);
  return (
    <>
      {veiled && (
        <div class={classes(PANEL, styles.controls)}>
          <p>{say("in_class")}</p>
          <div class={styles.again}>
            <Button icon={Eye} onPress={() => setVeiled(false)}>
              {say("show_pupils")}
            </Button>
          </div>
        </div>
      )}
      <section class={classes(PANEL, veiled && styles.veiled)} aria-label={heading}>
        <h2 class={classes(kind === "lesson" && styles.controls)}>{heading}</h2>
        {behind.length > 0 && <p>{say("not_finished", { names: listed(behind) })}</p>}
        {kind === "homework" && (
          <div class={styles.controls}>
            <Toggle
              label={say("show_best")}
              value={shown === "best"}
              onChange={(best) => void setShown(best ? "best" : "first")}
            />
          </div>
        )}
        <Legend />
        {grid}
        <p class={classes("quiet", styles.controls)}>{say("grid_note")}</p>
        {pupil && <PupilSheet pupil={pupil} shown={shown} onClose={close} />}
        {place >= 0 && <WordSheet place={place} shown={shown} onClose={close} />}
      </section>
    </>
  );
}
