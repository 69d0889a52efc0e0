// Plays the game's sounds. Each is a numbered cue, whose samples the C program renders when it is first used.
// With no audio, or none allowed yet, the game is only silent.
import { call, samplesAt } from './engine.js';

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<number, AudioBuffer>} */
const rendered = new Map();

/** What sound.c imports. @type {Record<string, (...values: number[]) => void>} */
export const soundImports = {
  samples(cue, address, length, sampleRate) {
    const buffer = new AudioBuffer({ length, sampleRate });
    buffer.getChannelData(0).set(samplesAt(address, length));
    rendered.set(cue, buffer);
  },
};

/** A browser lets sound begin only during a click or a key. */
export function wakeSound() {
  try {
    audio ??= new AudioContext();
    if (audio.state !== 'running') audio.resume().catch(() => {});
  } catch {
    // This browser has no audio.
  }
}

/**
 * Cues are dropped while the audio sleeps, or they would all sound at once when it woke.
 * @param {number[]} cues
 */
export function playCues(cues) {
  if (audio?.state !== 'running') return;
  for (const cue of cues) {
    if (!rendered.has(cue)) call('render_cue', cue);
    const source = new AudioBufferSourceNode(audio, { buffer: rendered.get(cue) });
    source.connect(audio.destination);
    source.start();
  }
}
