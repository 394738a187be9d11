/** Short sounds, synthesized here. */
import { settings } from './settings.svelte';

/** A note that glides between two pitches: [starts at (s), lasts (s), from (Hz), to (Hz), wave]. */
type Note = [number, number, number, number, OscillatorType];

const tune = (step: number, length: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, index) => [index * step, length, pitch, pitch, 'triangle']);
const rattle = (step: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, index) => [index * step, 0.03, pitch, pitch / 2, 'square']);

const SOUNDS = {
  tap: [[0, 0.04, 700, 500, 'sine']],
  hop: [[0, 0.08, 320, 620, 'sine']],
  place: [[0, 0.1, 240, 90, 'triangle']],
  card: [[0, 0.06, 1100, 400, 'triangle']],
  click: rattle(0.07, 1900, 2600),
  roll: rattle(0.065, 520, 700, 460, 640, 400),
  munch: rattle(0.12, 260, 220, 280),
  gain: tune(0.07, 0.16, 880, 1319),
  lose: [[0, 0.25, 380, 190, 'triangle']],
  refuse: tune(0.11, 0.09, 196, 165),
  chat: tune(0, 0.12, 1047),
  turn: tune(0.13, 0.35, 587, 880),
  win: tune(0.12, 0.4, 523, 587, 659, 784, 1047),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

/** Call at each tap or key: browsers allow sound only after one, and phones suspend it again. */
export function allowSound(): void {
  if (!settings.sound) return;
  // An ambient session mixes with the owner's music, and obeys the silent switch.
  if ('audioSession' in navigator) Object.assign(navigator.audioSession as object, { type: 'ambient' });
  audio ??= new AudioContext();
  void audio.resume();
}

/** Plays a sound after `delay` milliseconds, unless muted. */
export function sound(name: Sound, delay = 0): void {
  if (!settings.sound || audio?.state !== 'running') return;
  for (const [offset, length, from, to, type] of SOUNDS[name]) {
    const start = audio.currentTime + delay / 1000 + offset;
    const voice = new OscillatorNode(audio, { type });
    const volume = new GainNode(audio);
    voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    volume.gain
      .setValueAtTime(type === 'square' ? 0.05 : 0.18, start)
      .exponentialRampToValueAtTime(0.001, start + length);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(start + length);
  }
}
