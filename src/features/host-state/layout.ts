import generated from './layout.json';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface ChartLayout {
  width: number;
  height: number;
  boxes: Record<string, Box>;
  /** Each arrow's corners from source to target, and the centre of its label. */
  arrows: Record<string, { points: Point[]; label: Point }>;
}

/** After a change to the machine, `npx vitest run statechart-layout -u` writes it anew. */
export const LAYOUT: ChartLayout = generated;
