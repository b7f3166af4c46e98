/** What a player costs the presets' servers. Like every cost it is a model, not a measurement. */
export const LOAD_COSTS_MS = { serverPerPlayer: 0.1, snapshot: 0.05 };
