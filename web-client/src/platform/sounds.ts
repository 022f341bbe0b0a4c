import { stored } from "./storage";

type Cue = "step" | "call" | "chat" | "low" | "win" | "lose";

/** A sound that any screen may use, or a game's own. `buzz` is a vibration, in milliseconds on and off. */
export type Sound = Cue | { voices: Voice[]; buzz?: number[] };

/** A tone that glides between two pitches, or noise through a filter that does. Times are in seconds. */
export type Voice = [wave: OscillatorType | "noise", fromHz: number, toHz: number, length: number, delay?: number];

const melody = (start: number, ...pitches: number[]) =>
  pitches.map((hz, index): Voice => ["sine", hz, hz, 0.5, start + index * 0.13]);

const VOICES: Record<Cue, Voice[]> = {
  step: [["triangle", 320, 140, 0.09]],
  call: melody(0, 587, 784),
  chat: [["sine", 740, 880, 0.12]],
  low: [0, 0.16, 0.32].map((delay) => ["square", 988, 988, 0.1, delay]),
  win: melody(0.35, 523, 659, 784, 1047),
  lose: melody(0.35, 440, 392, 330),
};

const VOLUME = 0.1;

export const soundOn = stored("sound", true);

let audio: AudioContext | undefined;
let hushed = false;

/** Mutes every sound until the returned function is called. */
export function hush(): () => void {
  hushed = true;
  return () => {
    hushed = false;
  };
}

/** Browsers let sound start only within a tap or a key press. */
export function unlockSounds(): void {
  const unlock = () => {
    if (!soundOn.value || !("AudioContext" in window)) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
  };
  addEventListener("click", unlock);
  addEventListener("keyup", unlock);
}

export function sound(wanted: Sound): void {
  if (hushed || !soundOn.value || !audio) return;
  const { voices, buzz } = typeof wanted === "string" ? { voices: VOICES[wanted], buzz: undefined } : wanted;
  if (audio.state === "running") for (const voice of voices) sing(audio, voice);
  if (buzz) navigator.vibrate?.(buzz);
}

function sing(context: AudioContext, [wave, fromHz, toHz, length, delay = 0]: Voice): void {
  const start = context.currentTime + delay;
  const end = start + length;
  const source = wave === "noise" ? noise(context, length) : new OscillatorNode(context, { type: wave });
  const shaper = source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(context));
  const pitched = shaper as OscillatorNode | BiquadFilterNode;
  pitched.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, end);
  const envelope = new GainNode(context);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME, start + 0.008)
    .exponentialRampToValueAtTime(0.001, end);
  pitched.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

function noise(context: AudioContext, length: number): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, Math.ceil(length * context.sampleRate), context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}
