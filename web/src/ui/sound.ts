import { computed, signal } from "@preact/signals";
import { recall, remember } from "./storage";

/** Pitch in hertz (0 is a knock), then its start and length in seconds. */
type Note = [pitch: number, start: number, length: number];

const arpeggio = (pitches: number[], step: number, length: number): Note[] =>
  pitches.map((pitch, index) => [pitch, index * step, length]);

const TUNES = {
  roll: [0, 0.11, 0.2, 0.33, 0.5, 0.58].map((start): Note => [0, start, 0.05]),
  slide: arpeggio([0, 0], 0.4, 0.09),
  turn: arpeggio([587, 784], 0.12, 0.3),
  tick: arpeggio([1175], 0, 0.06),
  go: arpeggio([1568], 0, 0.35),
  buzz: arpeggio([440, 440], 0.09, 0.12),
  hint: arpeggio([1047, 1397, 2093], 0.11, 0.4),
  find: arpeggio([880, 1319], 0.07, 0.22),
  miss: arpeggio([185, 147], 0.1, 0.2),
  fail: arpeggio([392, 330, 262], 0.17, 0.3),
  card: arpeggio([659, 784, 1047, 1319], 0.08, 0.35),
  place: arpeggio([0], 0, 0.04),
  hammer: arpeggio([0, 0], 0.16, 0.12),
  shutter: [
    [0, 0, 0.03],
    [0, 0.09, 0.07],
  ],
  sneak: arpeggio([294, 349, 415], 0.09, 0.12),
  heartbeat: arpeggio([131, 110], 0.18, 0.16),
  // A police whistle: two close pitches that beat against each other.
  stop: [2093, 2140].flatMap((pitch): Note[] => [
    [pitch, 0, 0.15],
    [pitch, 0.14, 0.15],
    [pitch, 0.28, 1.2],
  ]),
  win: arpeggio([523, 659, 784, 1047, 784, 1047, 1319, 1568], 0.13, 0.5),
} satisfies Record<string, Note[]>;

const VOLUME = 0.22;
const KNOCK_PITCH = 1400;

const chosen = signal(recall("sound"));
/** Whether a big screen is making the noises for this device. */
export const spokenFor = signal(false);
/** Whether this device has things to say that a big screen does not, such as a child's own hints. */
export const ownVoice = signal(false);
export const soundOn = computed(() =>
  chosen.value ? chosen.value === "on" : ownVoice.value || !spokenFor.value,
);

export function toggleSound(): void {
  chosen.value = soundOn.value ? "off" : "on";
  remember("sound", chosen.value);
  play("turn");
}

// Browsers allow sound only after a touch or a key.
let speaker: AudioContext | undefined;
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, wakeSpeaker, { capture: true });
}

export function wakeSpeaker(): void {
  speaker ??= new AudioContext();
  if (speaker.state !== "running") speaker.resume().catch(() => {});
}

/** A live sound track with nothing on it. */
export function silence(): MediaStreamTrack {
  speaker ??= new AudioContext();
  return speaker.createMediaStreamDestination().stream.getAudioTracks()[0] as MediaStreamTrack;
}

export function play(tune: keyof typeof TUNES): void {
  if (speaker?.state !== "running" || !soundOn.value) return;
  for (const [pitch, start, length] of TUNES[tune]) {
    const at = speaker.currentTime + start;
    const envelope = new GainNode(speaker);
    envelope.gain.setValueAtTime(pitch ? VOLUME : VOLUME * 4, at);
    envelope.gain.exponentialRampToValueAtTime(0.001, at + length);
    envelope.connect(speaker.destination);
    const voice = pitch ? tone(speaker, pitch, envelope) : knock(speaker, length, envelope);
    voice.start(at);
    voice.stop(at + length);
  }
}

function tone(context: AudioContext, frequency: number, into: AudioNode) {
  const voice = new OscillatorNode(context, { type: "triangle", frequency });
  voice.connect(into);
  return voice;
}

function knock(context: AudioContext, seconds: number, into: AudioNode) {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const voice = new AudioBufferSourceNode(context, { buffer });
  const wood = new BiquadFilterNode(context, { type: "bandpass", frequency: KNOCK_PITCH, Q: 3 });
  voice.connect(wood).connect(into);
  return voice;
}
