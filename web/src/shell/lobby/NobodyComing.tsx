import { WifiOff } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/components/Button";
import { Sheet } from "../../ui/components/Sheet";
import { beforeNews } from "../../ui/input/stray_taps";
import { withoutFragment } from "../net/address";
import { isLocal, useNetwork } from "../net/network";
import { useVisit } from "../room/visit";
import { say, show } from "../words";

const LONELY_AFTER = 40_000; // ms

function Causes({ onClose }: { onClose: () => void }) {
  const { room, info } = useVisit();
  const network = useNetwork(room.code, true, true);
  const arrival = network?.last_arrival ?? null;
  const firewall = network && (
    <p>{show("cause_firewall", { system: network.system, port: String(network.port) })}</p>
  );
  return (
    <Sheet title={say("nobody_coming")} onClose={onClose}>
      <p role="status">
        {arrival !== null
          ? show("some_arrived", { minutes: Math.floor(arrival / 60) })
          : network && show("none_arrived")}
      </p>
      {isLocal(info.link) && <p>{show("cause_local")}</p>}
      <p>{show("cause_wifi")}</p>
      {arrival === null && firewall}
      <p>{show("cause_guest")}</p>
      <p>{show("cause_vpn")}</p>
      {arrival !== null && firewall}
      {info.other_links.length > 0 && <p>{say("other_addresses")}</p>}
      {info.other_links.map((link) => (
        <b key={link}>{withoutFragment(link)}</b>
      ))}
    </Sheet>
  );
}

/** Offers the likely causes when no other device has joined for a while. */
export function NobodyComing() {
  const { room } = useVisit();
  const [waited, setWaited] = useState(false);
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => {
      beforeNews();
      setWaited(true);
    }, LONELY_AFTER);
    return () => clearTimeout(timer);
  }, []);
  if (!waited || room.tunnel || !room.host || room.seats.some((seat) => !seat.mine && !seat.bot))
    return null;
  return (
    <>
      <Button icon={WifiOff} onPress={() => setOpen(true)}>
        {say("nobody_coming")}
      </Button>
      {open && <Causes onClose={() => setOpen(false)} />}
    </>
  );
}
