import * as v from 'valibot';

/** What the lab leaves in `history.state`: which of its entries this is, and how many there are. */
const markSchema = v.object({ position: v.number(), count: v.number() });

/** The browser's entries for this page, and the lab's step at each. */
export class Entries {
  position = 0;
  /** By position. There are gaps where an entry is older than this load of the page. */
  private stepIds: (number | undefined)[] = [undefined];

  constructor() {
    const mark = v.safeParse(markSchema, history.state);
    if (!mark.success) return;
    this.position = mark.output.position;
    this.stepIds.length = mark.output.count;
  }

  get stepId(): number | undefined {
    return this.stepIds[this.position];
  }

  has(offset: number): boolean {
    const position = this.position + offset;
    // A browser keeps only its newest entries, some fifty.
    const oldest = Math.max(0, this.stepIds.length - history.length);
    return position >= oldest && position < this.stepIds.length;
  }

  /** How far away a step's entry is, if it has one. */
  offsetOf(stepId: number): number | undefined {
    if (stepId === this.stepId) return 0;
    const offset = this.stepIds.lastIndexOf(stepId) - this.position;
    return this.stepIds.includes(stepId) && this.has(offset) ? offset : undefined;
  }

  /** Takes note of where a `popstate` has led. An entry with no mark is a new one, if its fragment is. */
  arrive(isNewFragment: boolean): void {
    const mark = v.safeParse(markSchema, history.state);
    if (mark.success) this.position = mark.output.position;
    else if (isNewFragment) {
      this.dropLater();
      this.position++;
    }
    this.stepIds.length = Math.max(this.stepIds.length, this.position + 1);
  }

  /** The browser does so whenever a link is followed. */
  dropLater(): void {
    this.stepIds.length = this.position + 1;
  }

  /** Gives this entry to a step. Without a fragment, it keeps its own. False if the browser refused. */
  replace(stepId: number | undefined, fragment?: string): boolean {
    const wasMarked = v.is(markSchema, history.state);
    const isDone = this.mark('replaceState', this.position, this.stepIds.length, fragment);
    if (isDone || wasMarked) this.stepIds[this.position] = stepId;
    // An unmarked entry cannot be known again, so a way counted from it might lead off the page.
    else [this.position, this.stepIds] = [0, [undefined]];
    return isDone;
  }

  push(stepId: number, fragment: string): boolean {
    if (!this.mark('pushState', this.position + 1, this.position + 2, fragment)) return false;
    this.dropLater();
    this.stepIds[++this.position] = stepId;
    return true;
  }

  private mark(
    method: 'pushState' | 'replaceState',
    position: number,
    count: number,
    fragment?: string,
  ): boolean {
    try {
      history[method]({ position, count }, '', fragment);
      return true;
    } catch {
      // Safari allows a hundred changes in ten seconds.
      return false;
    }
  }
}
