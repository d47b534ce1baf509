import { phrasebook } from "./phrasebook";

export const { say } = phrasebook({
  close: "Close",
  on: "On",
  off: "Off",
  fewer: "{what}: fewer",
  more: "{what}: more",
  bid: "Bid {count}",
  lower: "Bid lower",
  higher: "Bid higher",
  pass: "Pass",
  mute: "Turn the sound off",
  unmute: "Turn the sound on",
  seconds: "{count, plural, one {second} other {seconds}}",
});
