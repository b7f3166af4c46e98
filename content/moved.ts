/** A place in the book: a chapter's slug, and the id of a heading, figure, exercise or span in it. */
type Place = `${string}#${string}`;

/**
 * Published ids that have left their place, and where each leads now. Links, embeds and the goals
 * that readers have met all follow this table. Point an entry at the final place, not at another entry.
 */
export const MOVED: Readonly<Record<Place, Place>> = {
  'between-ticks#prediction': 'prediction#prediction',
  'between-ticks#CL_RunPrediction': 'prediction#CL_RunPrediction',
  'between-ticks#guess': 'prediction#guess',
  'between-ticks#write-replay': 'prediction#write-replay',
  'between-ticks#past-one': 'slicing-time#pairs',
  'game-frame#fuse': 'game-frame#door',
  'game-frame#news': 'game-frame#door',
};

/** For a figure that became part of another: the settings that show that part, as in an embed's address. */
const MOVED_SETTINGS: Readonly<Record<string, string>> = {
  'game-frame#fuse': 'follow=grenade',
  'game-frame#news': 'follow=bot',
};

export interface Move {
  settings: string | undefined;
  oldId: string;
  slug: string;
  id: string;
}

export function movesFrom(chapterSlug: string): Move[] {
  return Object.entries(MOVED).flatMap(([from, to]) => {
    const [oldSlug, oldId] = from.split('#') as [string, string];
    const [slug, id] = to.split('#') as [string, string];
    return oldSlug === chapterSlug ? [{ oldId, slug, id, settings: MOVED_SETTINGS[from] }] : [];
  });
}
