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
};

export interface Move {
  oldId: string;
  slug: string;
  id: string;
}

export function movesFrom(chapterSlug: string): Move[] {
  return Object.entries(MOVED).flatMap(([from, to]) => {
    const [oldSlug, oldId] = from.split('#') as [string, string];
    const [slug, id] = to.split('#') as [string, string];
    return oldSlug === chapterSlug ? [{ oldId, slug, id }] : [];
  });
}
