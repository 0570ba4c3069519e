import { required } from './assert.ts';

/**
 * Counter-based randomness: a draw is a hash of a seed and a count. Every link and node has its own stream at
 * the cost of two integers, so one fault does not reshuffle the timing of everything else.
 */
export interface Stream {
  readonly seed: number;
  draws: number;
}

/** Folds a 32-bit value into a hash. */
export function mix(hash: number, value: number): number {
  let mixed = Math.imul(hash ^ value, 0x9e3779b1) + 0x7f4a7c15;
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return mixed ^ (mixed >>> 15);
}

export function hashText(text: string, seed = 0): number {
  let hash = seed | 0;
  for (let position = 0; position < text.length; position++) {
    hash = Math.imul(hash ^ text.charCodeAt(position), 0x01000193);
  }
  return mix(hash, text.length);
}

export function openStream(seed: number, name: string): Stream {
  return { seed: hashText(name, mix(0, seed)), draws: 0 };
}

/** From 0 up to, but not including, 1. */
export function drawFraction(stream: Stream): number {
  return (mix(stream.seed, Math.imul(stream.draws++, 0x85ebca6b)) >>> 0) / 0x1_0000_0000;
}

export function drawBelow(stream: Stream, bound: number): number {
  return Math.floor(drawFraction(stream) * bound);
}

export function drawFrom<Choice>(stream: Stream, choices: readonly Choice[]): Choice {
  return required(choices[drawBelow(stream, choices.length)], 'something to choose from');
}

/** Undefined if nothing has any weight. */
export function drawWeighted<Choice>(
  stream: Stream,
  choices: readonly Choice[],
  weightOf: (choice: Choice) => number,
): Choice | undefined {
  let left = drawFraction(stream) * choices.reduce((sum, choice) => sum + weightOf(choice), 0);
  const weighty = choices.filter((choice) => weightOf(choice) > 0);
  return weighty.find((choice) => (left -= weightOf(choice)) < 0) ?? weighty.at(-1);
}
