import { seatColour } from "./Badge";
import styles from "./Confetti.module.css";

const PIECES = Array.from({ length: 60 }, (_, piece) => ({
  ...seatColour(piece),
  left: `${Math.random() * 100}%`,
  animationDelay: `${Math.random() * 1.5}s`,
  animationDuration: `${2.5 + Math.random() * 2}s`,
}));

export function Confetti() {
  return (
    <div class={styles.confetti}>
      {PIECES.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>
  );
}
