import type { HostStateName } from '../../engine/host-state/machine.ts';
import type { StatechartMessages } from './messages.ts';
import type { ChartTransition } from './transitions.ts';

/** The console command that a reader knows each request by. */
export const REQUESTED_BY = {
  HS_NEW_GAME: 'map',
  HS_LOAD_GAME: 'load',
  HS_CHANGE_LEVEL_MP: 'changelevel',
  HS_CHANGE_LEVEL_SP: 'changelevel2',
  HS_GAME_SHUTDOWN: 'disconnect',
  HS_SHUTDOWN: 'quit',
  HS_RESTART: '_restart',
} as const satisfies Record<Exclude<HostStateName, 'HS_RUN'>, string>;

export type Request = keyof typeof REQUESTED_BY;

export const LABEL_HEIGHT = 18;
const LABEL_PADDING = 12;
// Character widths at the chart's 11 px: monospaced, an average in the interface font, and Chinese.
const ADVANCE = { command: 6.6, words: 5.6, wide: 11 };

export interface ArrowLabel {
  text: string;
  kind: 'command' | 'words';
  width: number;
}

export function arrowLabel(arrow: ChartTransition, m: StatechartMessages): ArrowLabel | undefined {
  if (arrow.trigger === 'done') return undefined;
  if (arrow.requests.length === 1)
    return label(REQUESTED_BY[arrow.requests[0] as Request], 'command');
  return label(m.triggers[arrow.trigger], 'words');
}

function label(text: string, kind: ArrowLabel['kind']): ArrowLabel {
  const hanzi = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  const width = hanzi * ADVANCE.wide + (text.length - hanzi) * ADVANCE[kind] + LABEL_PADDING;
  return { text, kind, width: Math.ceil(width) };
}
