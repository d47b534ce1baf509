import { useEffect, useRef, useState } from "preact/hooks";
import { Badge } from "../../../ui/components/Badge";
import { Shout } from "../../../ui/components/Shout";
import { play } from "../../../ui/sound";
import { useTable } from "../table";
import { say } from "../words";
import playStyles from "./Play.module.css";

const SHOWN_FOR = 2200; // ms

/** The cry of "Stop!", for those who are there to hear it. */
export function Stop() {
  const { phase, seat } = useTable();
  const caller = phase.type === "shooting" ? phase.stopped_by : null;
  const heard = useRef(caller);
  const [shown, setShown] = useState(false);
  useEffect(() => {
    if (caller === null || caller === heard.current) return;
    play("stop");
    setShown(true);
    const timer = setTimeout(() => setShown(false), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [caller]);
  if (!shown || caller === null) return null;
  return (
    <div class={playStyles.stop}>
      <Shout cry={say("stop")} name={seat(caller).name}>
        <Badge of={seat(caller)} />
      </Shout>
    </div>
  );
}
