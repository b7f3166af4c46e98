/** An hour at 128 tick and 300 fps is 1.08 million frames and 461,000 ticks. */
export const LIMITS = {
  durationSeconds: 4 * 3600,
  frames: 5_000_000,
  ticks: 3_000_000,
  /** One replayed frame, hitch or stage. */
  frameSeconds: 86_400,
  exactTickrateHz: { min: 1, max: 1000 },
  refreshHz: { min: 1, max: 1000 },
  maxFrameSeconds: { min: 0.001, max: 60 },
  framesInFlight: { min: 1, max: 3 },
  images: { min: 2, max: 4 },
  clients: 64,
  /** With the reader's own, ten real clients. */
  otherClients: 9,
  /** And as many strafers. */
  bots: 16,
  scriptEntries: 100_000,
  commandLength: 1000,
  fileBytes: 128 * 2 ** 20,
  nesting: 16,
} as const;
