import { transfer } from 'comlink';
import { expect, test, vi } from 'vitest';
import { InputError } from '../i18n/input-error.ts';
import { parseScenario } from '../sim/scenario/parse.ts';
import { expose, withWorker } from './worker.ts';

/** One end of a real channel stands for the worker, so values are cloned as they are between threads. */
function workerOf(object) {
  const { port1, port2 } = new MessageChannel();
  expose(object, port2);
  return Object.assign(port1, { terminate: vi.fn(() => port1.close()) });
}

const call = (worker, use, signal = new AbortController().signal) =>
  withWorker(worker, signal, use);
const stuck = () => workerOf({ work: () => new Promise(() => {}) });

test('a result comes back with its buffer moved, and the worker is ended', async () => {
  const bytes = Uint8Array.of(1, 2);
  const worker = workerOf({ work: () => transfer(bytes, [bytes.buffer]) });
  expect([...(await call(worker, (remote) => remote.work()))]).toEqual([1, 2]);
  expect(bytes).toHaveLength(0);
  expect(worker.terminate).toHaveBeenCalledOnce();
});

test.each([{ duration: 60 }, { frameTimes: [0.1 + 0.2, 1 / 3, 1e-9] }])(
  'the scenario %j crosses unchanged, both ways',
  async (input) => {
    const scenario = parseScenario(input);
    const worker = workerOf({ echo: (value) => value });
    expect(await call(worker, (remote) => remote.echo(scenario))).toEqual(parseScenario(input));
  },
);

test('an InputError keeps both languages, and any other error its message', async () => {
  const text = { en: 'Too long.', zh: '太长。' };
  const failWith = (error) =>
    call(workerOf({ work: () => Promise.reject(error) }), (remote) => remote.work()).catch(
      (caught) => caught,
    );
  expect(await failWith(new InputError(text))).toSatisfy((error) => error instanceof InputError);
  expect((await failWith(new InputError(text))).text).toEqual(text);
  const other = await failWith(new RangeError('no memory'));
  expect([other instanceof InputError, other.message]).toEqual([false, 'no memory']);
});

test.each([
  [undefined, /could not be loaded/],
  ['Uncaught RangeError: no memory', /stopped with an error: .*no memory/],
])('an error event with the message %j rejects the call', async (message, expected) => {
  const worker = stuck();
  const result = call(worker, (remote) => remote.work());
  worker.dispatchEvent(Object.assign(new Event('error'), { message }));
  await expect(result).rejects.toThrow(expected);
  expect(worker.terminate).toHaveBeenCalledOnce();
});

test('an abort rejects the call and ends the worker', async () => {
  const [worker, abort] = [stuck(), new AbortController()];
  const result = call(worker, (remote) => remote.work(), abort.signal);
  abort.abort();
  await expect(result).rejects.toThrow(/abort/);
  expect(worker.terminate).toHaveBeenCalledOnce();
});
