import { Writer, type Fields } from '../../game/wire/stream.ts';

/** A writer that also adds up the bytes of each field, by the first two names on its path. */
export class FieldCounter extends Writer {
  readonly fields: FieldBytes[] = [];
  private readonly path: string[] = [];

  override integer(name: string, now: number, was: number): number {
    return this.count(name, () => super.integer(name, now, was));
  }

  override float(name: string, now: number, was: number): number {
    return this.count(name, () => super.float(name, now, was));
  }

  override group<Value>(name: string, fields: Fields<Value>, now: Value, was: Value): Value {
    this.path.push(name);
    super.group(name, fields, now, was);
    this.path.pop();
    return now;
  }

  private count(name: string, write: () => number): number {
    const start = this.position;
    const value = write();
    // A byte of flags that began here serves the next fields too.
    const bytes = this.position - start - Number(this.flagsAt >= start);
    if (bytes === 0) return value;
    const [group, field] = [...this.path, name];
    const known = this.fields.find((each) => each.group === group && each.field === field);
    if (known) known.bytes += bytes;
    else this.fields.push({ group, field, bytes });
    return value;
  }
}

/** `bodies` and `x` is every player's x together. A list's own length has no `field`. */
export interface FieldBytes {
  group: string;
  field: string | undefined;
  bytes: number;
}
