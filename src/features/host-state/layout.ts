import generated from './layout.json';

export interface DiagramPoint {
  x: number;
  y: number;
}

export interface DiagramBox extends DiagramPoint {
  width: number;
  height: number;
}

export interface ChartLayout {
  width: number;
  height: number;
  boxes: Record<string, DiagramBox>;
  /** Each arrow's corners from source to target, and the centre of its label. */
  arrows: Record<string, { points: DiagramPoint[]; label: DiagramPoint }>;
}

/** After a change to the machine, `npx vitest run statechart-layout -u` writes it anew. */
export const LAYOUT: ChartLayout = generated;
