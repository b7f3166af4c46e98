import { SPANS } from '../src/engine/events/spans.ts';
import type { HostTrace } from '../src/sim/recording/host-trace.ts';
import type { TracedSpan } from '../src/trace/thread.ts';

/** The main thread in speedscope's own evented format, which it opens fastest. */
export function speedscopeFile(host: HostTrace): string {
  const events: { type: 'O' | 'C'; frame: number; at: number }[] = [];
  const open: TracedSpan[] = [];
  const add = (type: 'O' | 'C', frame: number, seconds: number): void =>
    void events.push({ type, frame, at: Math.round(seconds * 1e6) });
  const closeDownTo = (depth: number): void => {
    for (const { span, end } of open.splice(depth).reverse()) add('C', span, end);
  };
  for (const span of host.threads.main.spansBetween(0, Infinity)) {
    closeDownTo(span.depth);
    add('O', span.span, span.start);
    open.push(span);
  }
  closeDownTo(0);
  const endValue = events.at(-1)?.at;
  return JSON.stringify({
    $schema: 'https://www.speedscope.app/file-format-schema.json',
    shared: { frames: SPANS.map(({ name }) => ({ name })) },
    profiles: [
      {
        type: 'evented',
        name: 'Main thread',
        unit: 'microseconds',
        startValue: 0,
        endValue,
        events,
      },
    ],
  });
}
