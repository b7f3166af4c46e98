import runTickSource from 'virtual:excerpt/run-tick';
import frameSource from 'virtual:excerpt/single-threaded';
import { Span, type SpanKey } from '../../../src/engine/events/spans.ts';
import type { Locale } from '../../../src/i18n/catalogue.ts';
import { formatFixed } from '../../../src/i18n/format.ts';
import type { Frame } from '../../../src/sim/recording/frames.ts';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';
import type { CodeStep } from '../../../src/ui/code/stepper.tsx';
import type { WalkStop } from './code-walk.tsx';
import { messages } from './messages.ts';

/** Each line that the walk stops on, and the start or end of a span that gives its time. */
const LINES = [
  { id: 'ticks', excerpt: frameSource, line: 'for (let tick', at: ['RunPass', 'start'] },
  { id: 'input', excerpt: runTickSource, line: 'runInput(', at: ['Input', 'end'] },
  { id: 'server', excerpt: runTickSource, line: 'serverFrame(', at: ['ServerFrame', 'end'] },
  { id: 'client', excerpt: runTickSource, line: 'runClientTick(', at: ['Client', 'end'] },
  { id: 'interpolate', excerpt: frameSource, line: 'interpolate(', at: ['Prediction', 'start'] },
  { id: 'predict', excerpt: frameSource, line: 'runPrediction(', at: ['Prediction', 'end'] },
  { id: 'mouse', excerpt: frameSource, line: 'extraMouseUpdate(', at: ['ExtraMouse', 'end'] },
  { id: 'present', excerpt: frameSource, line: 'present(', at: ['ClientUpdate', 'end'] },
] as const;

const CHANGES: Readonly<Record<string, string>> = {
  ticks: 'ticks',
  input: 'finalTick',
  server: 'server.tick',
  interpolate: 'interpolation',
};

export function stopsIn(locale: Locale): WalkStop[] {
  return LINES.map(({ id, excerpt, line }) => ({ excerpt, line, says: messages[locale].says[id] }));
}

/** A step for each of those lines that the frame ran, with the values that it recorded. */
export function stepsThrough(host: HostTrace, frame: Frame): CodeStep[] {
  const spans = host.threads.main.spansBetween(frame.time, frame.end);
  const callsOf = (key: SpanKey) => spans.filter(({ span }) => span === Span[key]);
  const visits = LINES.flatMap(({ id, line, at: [key, edge] }) =>
    callsOf(key).map((call) => ({ id, line, time: call[edge] })),
  ).sort((a, b) => a.time - b.time);
  return visits.map(({ id, line, time }, index) => {
    const count = (of: string) =>
      visits.slice(0, index + 1).filter((each) => each.id === of).length;
    const isAfterTicks = count('interpolate') > 0;
    const isInTick = count('input') > 0 && !isAfterTicks;
    const variables = {
      ticks: String(frame.ticks),
      finalTick: isInTick ? String(count('input') === frame.ticks) : undefined,
      'server.tick': String(frame.serverTick - frame.ticks + count('server')),
      interpolation: isAfterTicks ? formatFixed(frame.interpolation, 2) : undefined,
    };
    return { time, line, variables, changed: CHANGES[id] };
  });
}
