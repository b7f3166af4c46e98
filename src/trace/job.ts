/**
 * A query that may be long. It yields every millisecond or so, and whoever runs it decides when
 * to go on: a page between two paints, anything else at once.
 */
export type Job<Result> = Generator<void, Result, void>;

const ROWS_PER_STEP = 8192;

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** Visits the rows `from` to `to - 1` in runs. The caller loops over each run, as loops in generators are slow. */
export function* inSteps(
  from: number,
  to: number,
  visit: (from: number, to: number) => void,
): Job<void> {
  for (let start = from; start < to; start += ROWS_PER_STEP) {
    visit(start, Math.min(to, start + ROWS_PER_STEP));
    yield;
  }
}

/** The first row that passes, going from `row` by `step` within `first` to `length - 1`. */
export function* findRow(
  { first, length }: { first: number; length: number },
  row: number,
  step: 1 | -1,
  passes: (row: number) => boolean,
): Job<number | null> {
  let next = step > 0 ? Math.max(row, first) : Math.min(row, length - 1);
  const inside = (): boolean => next >= first && next < length;
  const scan = (): boolean => {
    for (let left = ROWS_PER_STEP; left > 0 && inside(); left--, next += step) {
      if (passes(next)) return true;
    }
    return false;
  };
  while (inside()) {
    if (scan()) return next;
    yield;
  }
  return null;
}
