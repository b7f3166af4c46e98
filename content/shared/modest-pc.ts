/** A modest PC, so that every stage is long enough to see. */
export const MODEST_PC_COSTS_MS = {
  input: 0.6,
  server: 1.6,
  client: 0.7,
  clientFrame: 0.5,
  render: 2.6,
  sound: 0.6,
};
