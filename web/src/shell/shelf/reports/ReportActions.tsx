import { Download, Ellipsis, type IconNode, Printer, Repeat, Trash2 } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/components/Button";
import { Icon } from "../../../ui/components/Icon";
import { Sheet } from "../../../ui/components/Sheet";
import { toastError } from "../../../ui/components/Toasts";
import { boxOf } from "../../games";
import { ClassOpener } from "../../home/ClassOpener";
import { leaveFor, roomAddress, shelfAddress } from "../../net/address";
import { Confirm } from "../../people/Confirm";
import menuStyles from "../../room/Menu.module.css";
import { say as sayOfShell } from "../../words";
import { chooseOptions, packName } from "../choosing";
import pageStyles from "../Page.module.css";
import type { SetSummary } from "../types";
import { sayOfShelf } from "../words";
import { hardestOf, nameOf } from "./figures";
import { useReport } from "./marks";
import { csvAddress, deleteReport } from "./requests";
import { sayOfReports as say } from "./words";

/** A row under More. It opens a sheet, or acts at once. */
export interface MoreAction {
  icon: IconNode;
  label: string;
  disabled?: boolean;
  /** Of its sheet, if not the label. */
  title?: string;
  sheet?: (close: () => void) => ComponentChildren;
  act?: () => Promise<unknown>;
}

export function ReportActions(props: { more?: MoreAction[]; children: ComponentChildren }) {
  const report = useReport();
  const [step, setStep] = useState<"more" | number | null>(null);
  const close = () => setStep(null);
  const remove = () =>
    deleteReport(report.id).then(() => leaveFor(shelfAddress(), true), toastError);
  const more: MoreAction[] = [
    ...(props.more ?? []),
    {
      icon: Trash2,
      label: say("delete"),
      sheet: () => (
        <Confirm button={sayOfShell("delete_for_good")} onSure={remove} onCancel={close}>
          {say("delete_note", { kind: report.kind })}{" "}
          {report.kind === "lesson" && !report.finished && say("ends_lesson")}
        </Confirm>
      ),
    },
  ];
  const chosen = typeof step === "number" ? more[step] : undefined;
  return (
    <div class={pageStyles.actions}>
      {props.children}
      <a class="button" href={csvAddress(report.id, "excel")} download>
        <Icon of={Download} />
        {say("for_excel")}
      </a>
      <Button icon={Printer} onPress={() => print()}>
        {say("print")}
      </Button>
      <Button icon={Ellipsis} onPress={() => setStep("more")}>
        {sayOfShelf("options")}
      </Button>
      {step !== null && (
        <Sheet title={chosen?.title ?? chosen?.label ?? nameOf(report)} onClose={close}>
          {chosen?.sheet?.(close) ?? (
            <div class={menuStyles.menu}>
              <a class="button" href={csvAddress(report.id, "plain")} download>
                <Icon of={Download} />
                {say("plain_csv")}
              </a>
              {more.map(({ icon, label, disabled, act }, place) => (
                <Button
                  key={label}
                  {...{ icon, disabled }}
                  onPress={() => (act ? act().then(close, toastError) : setStep(place))}
                >
                  {label}
                </Button>
              ))}
            </div>
          )}
        </Sheet>
      )}
    </div>
  );
}

/** It leads to a lobby, since the class may not be there yet. A homework has none, so opens one. */
export function PlayHardest({ own }: { own?: SetSummary }) {
  const report = useReport();
  const { table, game, set } = report;
  if (!set) return <p class="quiet">{say("set_gone")}</p>;
  const only = hardestOf(report).map(({ id }) => id);
  const choose = (code: string) =>
    chooseOptions(code, game, { pack: own ? packName(own, code) : set, only });
  const button = {
    main: true,
    icon: Repeat,
    children: say("play_hardest", { count: only.length }),
  };
  if (report.kind === "homework")
    return <ClassOpener box={boxOf(game)} prepare={choose} button={button} />;
  return (
    <Button
      {...button}
      onPress={() => choose(table).then(() => leaveFor(roomAddress(table)), toastError)}
    />
  );
}
