import { directionTo, type Box, type Point } from '../../game/geometry.ts';
import { MOVES } from '../../game/player-input.ts';
import { textPixels } from '../../ui/charts/labels.ts';
import type { Annotation } from './annotations.ts';

const LINE_PIXELS = 15;
const GAP_PIXELS = 3;
const LEADER_PIXELS = 20;
const COMPASS = Object.values(MOVES).filter((move) => move !== null);

export interface PlacedLabel {
  annotation: Annotation;
  /** In pixels. */
  box: Box;
  /** Only a label that had to move away has one. */
  leader: [Point, Point] | null;
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Puts each label in the first free place round its subject. Every length here is in pixels. */
export function placeLabels(
  annotations: readonly Annotation[],
  keepClear: readonly Box[],
  frame: { width: number; height: number },
): PlacedLabel[] {
  const taken = [...keepClear];
  const inside = ({ x, y, width, height }: Box): boolean =>
    x >= 0 && y >= 0 && x + width <= frame.width && y + height <= frame.height;
  return annotations.flatMap((annotation) => {
    if (!annotation.text || !inside({ ...annotation.at, width: 0, height: 0 })) return [];
    const label = candidates(annotation, textPixels(annotation.text)).find(
      ({ box }) => inside(box) && !taken.some((other) => overlap(box, other)),
    );
    if (label) taken.push(label.box);
    return label ?? [];
  });
}

function candidates(annotation: Annotation, width: number): PlacedLabel[] {
  const { at, radius, towards = MOVES.up } = annotation;
  const wish = directionTo({ x: 0, y: 0 }, towards);
  const fit = ({ x, y }: Point): number => x * wish.x + y * wish.y;
  const directions = COMPASS.toSorted((a, b) => fit(b) - fit(a));
  return [0, LEADER_PIXELS, 2 * LEADER_PIXELS].flatMap((leaderPixels) =>
    directions.map(({ x, y }): PlacedLabel => {
      const reach = radius + GAP_PIXELS + leaderPixels;
      const near = { x: at.x + x * reach, y: at.y + y * reach };
      const box = {
        x: near.x + ((Math.sign(x) - 1) * width) / 2,
        y: near.y + ((Math.sign(y) - 1) * LINE_PIXELS) / 2,
        width,
        height: LINE_PIXELS,
      };
      const edge = { x: at.x + x * radius, y: at.y + y * radius };
      return { annotation, box, leader: leaderPixels > 0 ? [edge, near] : null };
    }),
  );
}
