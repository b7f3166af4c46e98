import type { ReactNode } from 'react';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { Chart } from '../../../src/ui/charts/chart.tsx';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { messages } from './messages.ts';

/** What every figure of the chapter compares, in this order. */
export const SETTINGS = [
  { name: 'tick64', colour: 'stage-host', changes: {} },
  {
    name: 'tick128',
    colour: 'stage-server',
    changes: { tickrate: 128, cvars: { cl_updaterate: 128 } },
  },
  { name: 'stamped', colour: 'accent', changes: { cvars: { model_subtick: 1 } } },
] as const;

export function underEachSetting(scenario: ScenarioInput): ScenarioInput[] {
  return SETTINGS.map(({ changes }: { changes: ScenarioInput }) => ({
    ...scenario,
    ...changes,
    cvars: { ...scenario.cvars, ...changes.cvars },
  }));
}

/** It is part of the picture, so that an embed and a saved image carry it too. */
export function ModelNotice({ width }: { width: number }): ReactNode {
  const lines = useMessages(messages).notice;
  const shown = width < 600 ? lines : [lines.join(' ')];
  return (
    <Chart width={width} height={15 * shown.length} description={lines.join(' ')}>
      {shown.map((line, index) => (
        <text key={line} y={11 + 15 * index}>
          {line}
        </text>
      ))}
    </Chart>
  );
}
