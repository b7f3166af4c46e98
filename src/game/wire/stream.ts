/**
 * Describes a value once, for writing and for reading. It hands each field to the stream, as it
 * is `now` and as it `was` in the baseline, and builds the value from what the stream returns.
 * A reader ignores `now`.
 */
export type Fields<Value> = (stream: Stream, now: Value, was: Value) => Value;

export interface ListOf<Item> {
  fields: Fields<Item>;
  /** The baseline of an item that is new. */
  blank: Item;
  /** Tells which of the baseline's items the list now starts with. */
  key: (item: Item) => number;
}

/**
 * Each field costs one flag, which says whether it has changed, and bytes only if it has. Flags
 * go eight to a byte. The names are not sent; they label the bytes when a packet is inspected.
 */
export abstract class Stream {
  /** The next free or unread byte. */
  position = 0;
  /** The byte that holds the current flags, and the bit of the last one. */
  protected flagsAt = 0;
  protected flagBit = 128;

  abstract boolean(now: boolean, was: boolean): boolean;
  abstract integer(name: string, now: number, was: number): number;
  abstract float(name: string, now: number, was: number): number;
  /** Several fields behind one flag. */
  abstract group<Value>(name: string, fields: Fields<Value>, now: Value, was: Value): Value;

  optional<Value>(
    name: string,
    fields: Fields<Value>,
    now: Value | null,
    was: Value | null,
    blank: Value,
  ): Value | null {
    if (!this.boolean(now !== null, was !== null)) return null;
    return this.group(name, fields, now ?? blank, was ?? blank);
  }

  /** For a number that is never negative. */
  optionalInteger(name: string, now: number | null, was: number | null): number | null {
    const value = this.integer(name, now ?? -1, was ?? -1);
    return value < 0 ? null : value;
  }

  /** Cheapest when items leave at the front and join at the back. */
  list<Item>(
    name: string,
    { fields, blank, key }: ListOf<Item>,
    now: readonly Item[],
    was: readonly Item[],
  ): readonly Item[] {
    let gone = 0;
    while (now[0] && was[gone] && !Object.is(key(was[gone]!), key(now[0]))) gone++;
    gone = this.integer(name, gone, 0);
    const length = this.integer(name, now.length, was.length);
    const items: Item[] = [];
    for (let index = 0; index < length; index++)
      items.push(this.group(name, fields, now[index] ?? blank, was[gone + index] ?? blank));
    return items;
  }
}

/** Two floats, and the same memory as bytes. */
const floats = new Float64Array(2);
const floatBytes = new Uint8Array(floats.buffer);

export class Writer extends Stream {
  /** Only those before `position` count. */
  private readonly bytes: number[] = [];
  private changes = 0;

  write<Value>(fields: Fields<Value>, now: Value, was: Value): number[] {
    this.position = 0;
    this.flagBit = 128;
    fields(this, now, was);
    return this.bytes.slice(0, this.position);
  }

  private flag(changed: boolean): boolean {
    if ((this.flagBit <<= 1) > 128) {
      this.flagBit = 1;
      this.bytes[(this.flagsAt = this.position++)] = 0;
    }
    if (changed) {
      this.bytes[this.flagsAt]! |= this.flagBit;
      this.changes++;
    }
    return changed;
  }

  boolean(now: boolean, was: boolean): boolean {
    this.flag(now !== was);
    return now;
  }

  /** The difference, with its sign in the lowest bit, seven bits to a byte. */
  integer(_name: string, now: number, was: number): number {
    if (!this.flag(now !== was)) return now;
    let rest = now > was ? 2 * (now - was) : 2 * (was - now) - 1;
    for (; rest > 127; rest = Math.floor(rest / 128))
      this.bytes[this.position++] = 128 | (rest % 128);
    this.bytes[this.position++] = rest | 0;
    return now;
  }

  // #region write-float
  /** Nothing is rounded. One byte says which of the float's eight have changed, and those follow. */
  float(_name: string, now: number, was: number): number {
    if (!this.flag(!Object.is(now, was))) return now;
    floats[0] = now;
    floats[1] = was;
    const { bytes } = this;
    const maskAt = this.position++;
    bytes[maskAt] = 0;
    for (let index = 0; index < 8; index++) {
      if (floatBytes[index] === floatBytes[8 + index]) continue;
      bytes[maskAt] |= 1 << index;
      bytes[this.position++] = floatBytes[index]!;
    }
    return now;
  }
  // #endregion

  group<Value>(_name: string, fields: Fields<Value>, now: Value, was: Value): Value {
    this.flag(false);
    if (now === was) return now;
    const { position, flagsAt, flagBit, changes } = this;
    fields(this, now, was);
    if (this.changes > changes) this.bytes[flagsAt]! |= flagBit;
    else {
      // An equal copy must cost what the same object does, or a checkpoint would change the sizes.
      this.position = position;
      this.flagsAt = flagsAt;
      this.flagBit = flagBit;
    }
    return now;
  }
}

export class Reader extends Stream {
  private bytes: readonly number[] = [];

  read<Value>(fields: Fields<Value>, bytes: readonly number[], was: Value): Value {
    this.bytes = bytes;
    this.position = 0;
    this.flagBit = 128;
    return fields(this, was, was);
  }

  private flag(): boolean {
    if ((this.flagBit <<= 1) > 128) {
      this.flagBit = 1;
      this.flagsAt = this.position++;
    }
    return (this.bytes[this.flagsAt]! & this.flagBit) !== 0;
  }

  boolean(_now: boolean, was: boolean): boolean {
    return this.flag() !== was;
  }

  integer(_name: string, _now: number, was: number): number {
    if (!this.flag()) return was;
    let sum = 0;
    for (let scale = 1, byte = 128; byte > 127; scale *= 128) {
      byte = this.bytes[this.position++]!;
      sum += (byte & 127) * scale;
    }
    return sum % 2 === 0 ? was + sum / 2 : was - (sum + 1) / 2;
  }

  float(_name: string, _now: number, was: number): number {
    if (!this.flag()) return was;
    floats[0] = was;
    const mask = this.bytes[this.position++]!;
    for (let index = 0; index < 8; index++) {
      if (mask & (1 << index)) floatBytes[index] = this.bytes[this.position++]!;
    }
    return floats[0];
  }

  group<Value>(_name: string, fields: Fields<Value>, _now: Value, was: Value): Value {
    return this.flag() ? fields(this, was, was) : was;
  }
}
