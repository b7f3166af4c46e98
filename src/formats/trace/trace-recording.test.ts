import { expect, test } from 'vitest';
import { SPANS } from '../../engine/events/spans.ts';
import { ProcessTrace } from '../../trace/process.ts';
import { Trace } from '../../trace/trace.ts';
import { readTrace } from './read-trace.ts';
import { writeTraceRecording } from './trace-recording.ts';

test('a game’s own spans keep their names in a recording from when the engine had fewer', async () => {
  const name = { en: 'Client', zh: '客户端' };
  const process = new ProcessTrace(name);
  Object.assign(process.facts, { role: 'listen', tickInterval: 1 / 64 });
  for (const { name, stage } of SPANS.slice(0, -1)) process.intern({ name, stage });
  const thread = process.thread('main', name);
  thread.begin(process.intern({ name: 'findPath', stage: 'server' }), 0);
  thread.end(1);
  const saved = new Blob(writeTraceRecording({ trace: new Trace([process]), warnings: [] }));

  const [read] = (await readTrace(saved.stream())).trace.processes;
  expect(read.names[read.threads[0].lanes[0].row(0).span].name).toBe('findPath');
});
