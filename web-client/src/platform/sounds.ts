import { stored } from "./storage";

export type Sound = "step" | "pounce" | "trap";

type Cue = Sound | "call" | "chat" | "low" | "win" | "lose";

/** A tone that glides between two pitches, or noise through a filter that does. Times are in seconds. */
export type Voice = [wave: OscillatorType | "noise", fromHz: number, toHz: number, length: number, delay?: number];

const melody = (start: number, ...pitches: number[]) =>
  pitches.map((hz, index): Voice => ["sine", hz, hz, 0.5, start + index * 0.13]);

const VOICES: Record<Cue, Voice[]> = {
  step: [["triangle", 320, 140, 0.09]],
  // A growl while the tiger is in the air, and a thud as it lands.
  pounce: [
    ["sawtooth", 110, 62, 0.38],
    ["noise", 500, 1800, 0.2],
    ["triangle", 170, 50, 0.25, 0.34],
  ],
  // The goat's step, and the bars that fall after it.
  trap: [
    ["triangle", 320, 140, 0.09],
    ["square", 620, 540, 0.16, 0.32],
    ["triangle", 1480, 1400, 0.45, 0.32],
  ],
  call: melody(0, 587, 784),
  chat: [["sine", 740, 880, 0.12]],
  low: [0, 0.16, 0.32].map((delay) => ["square", 988, 988, 0.1, delay]),
  win: melody(0.35, 523, 659, 784, 1047),
  lose: melody(0.35, 440, 392, 330),
};

const BUZZES: Partial<Record<Cue, number[]>> = { pounce: [15, 320, 70], trap: [0, 320, 25, 50, 25] };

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

export function sound(cue: Cue): void {
  sing(VOICES[cue]);
  if (BUZZES[cue]) buzz(BUZZES[cue]);
}

export function sing(voices: Voice[]): void {
  if (hushed || !soundOn.value || audio?.state !== "running") return;
  for (const voice of voices) singOne(audio, voice);
}

/** Vibrates for these milliseconds, on and off in turn. It goes with the sound, and like sound needs a tap first. */
export function buzz(pattern: number[]): void {
  if (soundOn.value && audio) navigator.vibrate?.(pattern);
}

function singOne(context: AudioContext, [wave, fromHz, toHz, length, delay = 0]: Voice): void {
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
