// Lets scripts set and animate `translate`, `rotate` and `scale` where the browser has none.
import { asFunction, composed, isPart, PARTS } from "./transforms";

function lowered(frame: Keyframe): Keyframe {
  if (!Object.keys(frame).some(isPart)) return frame;
  const others = Object.entries(frame).filter(([name]) => !isPart(name));
  return { ...Object.fromEntries(others), transform: composed(frame as object) };
}

function loweredAll(frames: Keyframe[] | PropertyIndexedKeyframes | null) {
  if (Array.isArray(frames)) return frames.map(lowered);
  if (!Array.isArray(frames?.transform)) return frames;
  return { ...frames, transform: frames.transform.map((transform) => composed({ transform })) };
}

if (!CSS.supports("translate", "0")) {
  for (const part of PARTS.filter((each) => each !== "transform")) {
    Object.defineProperty(CSSStyleDeclaration.prototype, part, {
      set(this: CSSStyleDeclaration, value: string | number) {
        if (this.transform && !this.transform.includes("--legacy-"))
          this.setProperty("--legacy-transform", this.transform);
        this.setProperty(`--legacy-${part}`, value === "" ? null : asFunction(part, `${value}`));
        this.transform = composed();
      },
    });
  }
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, options) {
    return animate.call(this, loweredAll(frames), options);
  };
}
