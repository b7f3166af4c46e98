/** A seeded generator as plain data, so that a checkpoint can copy it. */
export interface Random {
  state: number;
}

/** Generators with one seed and different `stream`s give independent sequences. */
export function createRandom(seed: number, stream = 0): Random {
  return { state: (seed + Math.imul(stream, 0x632be5ab)) | 0 };
}

/** Uniform in [0, 1): a Weyl sequence, scrambled by two multiply and shift rounds. */
export function nextRandom(random: Random): number {
  random.state = (random.state + 0x9e3779b9) | 0;
  let bits = Math.imul(random.state ^ (random.state >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Uniform in [-1, 1). */
export function nextSigned(random: Random): number {
  return nextRandom(random) * 2 - 1;
}
