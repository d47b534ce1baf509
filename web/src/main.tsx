import "@fontsource-variable/fraunces/soft.css";
import "@fontsource/atkinson-hyperlegible/400.css";
import "@fontsource/atkinson-hyperlegible/700.css";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/multi_touch";
import "./ui/speech";
import { render } from "preact";
import { placeInAddress } from "./shell/address";
import { Door } from "./shell/Door";
import { Home } from "./shell/Home";
import { Replay } from "./shell/Replay";
import { loadLanguage } from "./ui/language";
import { Toasts } from "./ui/Toasts";

const { code, game } = placeInAddress();
loadLanguage().then(() =>
  render(
    <>
      {code && game ? (
        <Replay code={code} number={game} />
      ) : code ? (
        <Door typed={code} />
      ) : (
        <Home />
      )}
      <Toasts />
    </>,
    document.getElementById("parlour") as HTMLElement,
  ),
);
