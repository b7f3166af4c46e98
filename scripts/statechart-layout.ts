import { mean } from 'd3';
import Elk, { type ElkExtendedEdge, type ElkNode } from 'elkjs';
import { LOCALES } from '../src/i18n/catalogue.ts';
import { arrowLabel, LABEL_HEIGHT } from '../src/features/host-state/labels.ts';
import type { ChartLayout } from '../src/features/host-state/layout.ts';
import { messages } from '../src/features/host-state/messages.ts';
import {
  chartTransitions,
  type ChartTransition,
  type TransitionId,
  type TransitionSource,
} from '../src/features/host-state/transitions.ts';

const STATE_HEIGHT = 46;
const TITLE_HEIGHT = 22;

// Left to itself ELK draws this machine lopsided and too wide for a phone. So it is told the
// reading order, each box's width, and where along its boxes each arrow should attach.
const ROWS: { width: number; boxes: TransitionSource[] }[] = [
  { width: 92, boxes: ['CHostState'] },
  { width: 152, boxes: ['HS_CHANGE_LEVEL_MP', 'HS_CHANGE_LEVEL_SP'] },
  { width: 328, boxes: ['HS_RUN'] },
  { width: 112, boxes: ['HS_NEW_GAME', 'HS_LOAD_GAME'] },
  { width: 328, boxes: ['HS_GAME_SHUTDOWN'] },
  { width: 152, boxes: ['HS_SHUTDOWN', 'HS_RESTART'] },
];

/** Distance from the chart's middle, left to right within each row. */
const LANES: Partial<Record<TransitionId, number>> = {
  'HS_RUN>HS_CHANGE_LEVEL_MP': -118,
  'HS_CHANGE_LEVEL_MP>HS_RUN': -58,
  'CHostState>HS_RUN': 0,
  'HS_CHANGE_LEVEL_SP>HS_RUN': 58,
  'HS_RUN>HS_CHANGE_LEVEL_SP': 118,
  'HS_NEW_GAME>HS_RUN': -108,
  'HS_GAME_SHUTDOWN>HS_NEW_GAME': -108,
  'HS_RUN>HS_GAME_SHUTDOWN': -28,
  'HS_GAME_SHUTDOWN>HS_RUN': 28,
  'HS_LOAD_GAME>HS_RUN': 108,
  'HS_GAME_SHUTDOWN>HS_LOAD_GAME': 108,
  'HS_GAME_SHUTDOWN>HS_SHUTDOWN': -88,
  'HS_GAME_SHUTDOWN>HS_RESTART': 88,
};

function laneOf({ id }: ChartTransition): number {
  const lane = LANES[id];
  if (lane === undefined) throw new Error(`Give ${id} a lane in scripts/statechart-layout.ts.`);
  return lane;
}

function rowOf(box: TransitionSource): number {
  const row = ROWS.findIndex(({ boxes }) => boxes.includes(box));
  if (row < 0) throw new Error(`Give ${box} a row in scripts/statechart-layout.ts.`);
  return row;
}

/** ELK's layers run one way, so an arrow that points up is laid out downwards and turned round. */
function ends({ from, to }: ChartTransition): [upper: TransitionSource, lower: TransitionSource] {
  return rowOf(from) < rowOf(to) ? [from, to] : [to, from];
}

function elkBox(id: TransitionSource, width: number, all: ChartTransition[]): ElkNode {
  const arrows = all.filter((arrow) => ends(arrow).includes(id));
  const height = id === 'CHostState' ? TITLE_HEIGHT : STATE_HEIGHT;
  const left = mean(arrows, laneOf)! - width / 2;
  const ports = arrows.map((arrow) => {
    const below = ends(arrow)[0] === id;
    return {
      id: `${id}:${arrow.id}`,
      x: laneOf(arrow) - left,
      y: below ? height : 0,
      layoutOptions: { 'port.side': below ? 'SOUTH' : 'NORTH' },
    };
  });
  const layoutOptions = { portConstraints: 'FIXED_POS', 'partitioning.partition': `${rowOf(id)}` };
  return { id, width, height, ports, layoutOptions };
}

function elkArrow(arrow: ChartTransition): ElkExtendedEdge {
  const [upper, lower] = ends(arrow);
  const widths = LOCALES.map((locale) => arrowLabel(arrow, messages[locale])?.width ?? 2);
  const nearLower = upper !== arrow.from || arrow.trigger === 'hostError';
  const label = {
    text: arrow.id,
    width: Math.max(...widths),
    height: LABEL_HEIGHT,
    layoutOptions: {
      'edgeLabels.inline': 'true',
      'layered.edgeLabels.centerLabelPlacementStrategy': nearLower ? 'HEAD_LAYER' : 'TAIL_LAYER',
    },
  };
  return {
    id: arrow.id,
    sources: [`${upper}:${arrow.id}`],
    targets: [`${lower}:${arrow.id}`],
    // An arrow with no label keeps room for a label too, so the rows are evenly spaced.
    labels: [label],
    layoutOptions: { 'edge.thickness': '0' },
  };
}

/** Lays out the machine's own states and transitions. The result is kept in `layout.json`. */
export async function layOutStatechart(): Promise<ChartLayout> {
  const arrows = chartTransitions().sort((a, b) => laneOf(a) - laneOf(b));
  const graph = await new Elk().layout<ElkNode>({
    id: 'chart',
    layoutOptions: {
      algorithm: 'layered',
      'elk.direction': 'DOWN',
      'elk.partitioning.activate': 'true',
      'elk.padding': '[top=1,left=11,right=11,bottom=11]',
      'elk.spacing.nodeNode': '8',
      'elk.spacing.edgeNode': '4',
      'elk.spacing.edgeLabel': '0',
      'elk.layered.spacing.nodeNodeBetweenLayers': '15',
      'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
    },
    children: ROWS.flatMap(({ width, boxes }) => boxes.map((id) => elkBox(id, width, arrows))),
    edges: arrows.map(elkArrow),
  });
  const boxes = graph.children!.map(({ id, x, y, width, height }) => [id, { x, y, width, height }]);
  const routes = graph.edges!.map(({ id, sections, labels }, index) => {
    const { startPoint, bendPoints = [], endPoint } = sections![0]!;
    const points = [startPoint, ...bendPoints, endPoint];
    if (ends(arrows[index]!)[0] !== arrows[index]!.from) points.reverse();
    const label = labels![0]!;
    const centre = { x: label.x! + label.width! / 2, y: label.y! + label.height! / 2 };
    return [id, { points, label: centre }];
  });
  return {
    width: graph.width!,
    height: graph.height!,
    boxes: Object.fromEntries(boxes),
    arrows: Object.fromEntries(routes),
  };
}
