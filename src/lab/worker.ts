/** Both sides of a worker import this module, so that both know how errors and scenarios cross. */
import { transferHandlers, wrap, type TransferHandler } from 'comlink';
import { localize, type Localized } from '../i18n/catalogue.ts';
import { printable } from '../i18n/format.ts';
import { InputError } from '../i18n/input-error.ts';
import { labMessages, NOT_LOADED } from './messages.ts';

export { expose } from 'comlink';

/** Comlink keeps only an error's name, message and stack, which would lose the Chinese text. */
const thrown = transferHandlers.get('throw')!;
transferHandlers.set('throw', {
  ...thrown,
  serialize: (box: { value: unknown }) =>
    box.value instanceof InputError ? [{ text: box.value.text }, []] : thrown.serialize(box),
  deserialize(serialized: { text?: Localized }) {
    if (serialized.text) throw new InputError(serialized.text);
    return thrown.deserialize(serialized);
  },
});

/**
 * A scenario's frame times cross as a typed array. A plain list of a million would hold up the
 * page for 25 ms on its way in, and for 200 ms on its way out again.
 */
transferHandlers.set('frameTimes', {
  canHandle: (value): value is { frameTimes: number[] } =>
    Array.isArray((value as { frameTimes?: unknown } | null | undefined)?.frameTimes),
  serialize(scenario) {
    const frameTimes = new Float64Array(scenario.frameTimes);
    return [{ ...scenario, frameTimes }, [frameTimes.buffer]];
  },
  deserialize({ frameTimes, ...rest }) {
    // Ten times faster than Array.from, which walks an iterator.
    const list = Array<number>(frameTimes.length);
    for (let index = 0; index < list.length; index++) list[index] = frameTimes[index]!;
    return { ...rest, frameTimes: list };
  },
} satisfies TransferHandler<{ frameTimes: number[] }, { frameTimes: Float64Array }>);

/** A script that cannot be fetched gives an event with no message. */
function failureOf({ message }: { message?: string }): InputError {
  return new InputError(
    message ? localize(labMessages, (m) => m.workerCrashed(printable(message))) : NOT_LOADED,
  );
}

/**
 * Lets `use` call the object that a fresh worker exposes. The worker is ended as soon as `use`
 * settles, the worker fails or `signal` aborts; the last two reject.
 */
export function withWorker<Result>(
  worker: Worker,
  signal: AbortSignal,
  use: (remote: never) => Promise<Result>,
): Promise<Result> {
  return new Promise<Result>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', (event) => reject(failureOf(event)));
    use(wrap(worker) as never).then(resolve, reject);
  }).finally(() => worker.terminate());
}
