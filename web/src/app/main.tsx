import "@fontsource-variable/fraunces/soft.css";
import "@fontsource/atkinson-hyperlegible/400.css";
import "@fontsource/atkinson-hyperlegible/700.css";
import "../ui/styles/tokens.css";
import "../ui/styles/base.css";
import "../ui/input/multi_touch";
import "../ui/a11y/speech";
import { render } from "preact";
import { Home } from "../shell/home/Home";
import { Join } from "../shell/join/Join";
import { placeInAddress } from "../shell/net/address";
import { Replay } from "../shell/replay/Replay";
import { Toasts } from "../ui/components/Toasts";
import { loadLanguage } from "../ui/i18n/language";
import { registerGames } from "./registry";

registerGames();
const { code, game } = placeInAddress();
loadLanguage().then(() =>
  render(
    <>
      {code && game ? (
        <Replay code={code} number={game} />
      ) : code ? (
        <Join typed={code} />
      ) : (
        <Home />
      )}
      <Toasts />
    </>,
    document.getElementById("parlour") as HTMLElement,
  ),
);
