import { findCommand } from '../../engine/console/commands.ts';
import { joinWords, tokenize } from '../../engine/console/tokenize.ts';
import { isVariableName } from '../../engine/console/variables.ts';
import type { InputEntry, Scenario, ScenarioEvent, ScriptEntry } from '../scenario/schema.ts';

export type ScheduleEntry = ScriptEntry | ScenarioEvent | (InputEntry & { frame?: undefined });
export type HostSide = 'client' | 'server';

const NONE: readonly ScheduleEntry[] = [];

/** One host's script, events and inputs, handed out as they fall due. */
export class Schedule {
  /** How many of each kind have been handed out: all that a checkpoint needs. */
  position = { byTime: 0, byFrame: 0 };
  private readonly byTime: ScheduleEntry[];
  private readonly byFrame: ScheduleEntry[];
  private readonly order: Map<ScheduleEntry, number>;

  constructor(entries: readonly ScheduleEntry[]) {
    this.order = new Map(entries.map((entry, index) => [entry, index]));
    this.byTime = entries
      .filter((entry) => entry.time !== undefined)
      .sort((a, b) => a.time! - b.time!);
    this.byFrame = entries
      .filter((entry) => entry.frame !== undefined)
      .sort((a, b) => a.frame! - b.frame!);
  }

  get nextTime(): number {
    return this.position.byTime < this.byTime.length
      ? this.byTime[this.position.byTime]!.time!
      : Infinity;
  }

  private get nextFrame(): number {
    return this.position.byFrame < this.byFrame.length
      ? this.byFrame[this.position.byFrame]!.frame!
      : Infinity;
  }

  /** Adds an entry while the run goes on. Its time must not have been handed out yet. */
  add(entry: ScheduleEntry & { time: number }): void {
    this.order.set(entry, this.order.size);
    const place = this.byTime.findLastIndex((other) => other.time! <= entry.time) + 1;
    this.byTime.splice(place, 0, entry);
  }

  /** Earlier times first; entries of one moment, and those keyed by frame, in the order written. */
  takeDue(time: number, frame: number): readonly ScheduleEntry[] {
    if (this.nextTime > time && this.nextFrame > frame) return NONE;
    const due: ScheduleEntry[] = [];
    while (this.nextTime <= time) due.push(this.byTime[this.position.byTime++]!);
    while (this.nextFrame <= frame) due.push(this.byFrame[this.position.byFrame++]!);
    return due.sort(
      (a, b) => (a.time ?? time) - (b.time ?? time) || this.order.get(a)! - this.order.get(b)!,
    );
  }
}

/** The entries that one host gets. With one host, `side` is null and it gets them all. */
export function entriesFor(
  { script, events, inputs }: Pick<Scenario, 'script' | 'events' | 'inputs'>,
  side: HostSide | null,
): ScheduleEntry[] {
  if (side === null) return [...script, ...events, ...inputs];
  return [
    ...script.flatMap((entry) => statementsFor(entry, side)),
    ...events.filter((event) => (event.host ?? sideOfEvent(event)) === side),
    ...(side === 'client' ? inputs : []),
  ];
}

/** Both hosts share their variables; a command goes to the side that runs it. */
function statementsFor(entry: ScriptEntry, side: HostSide): ScriptEntry[] {
  if (entry.host) return entry.host === side ? [entry] : [];
  const own = tokenize(entry.command).filter(([first = '', value]) => {
    const name = first.toLowerCase();
    return (
      (isVariableName(name) && value !== undefined) ||
      (findCommand(name)?.side ?? 'client') === side
    );
  });
  return own.length > 0 ? [{ ...entry, command: own.map(joinWords).join('; ') }] : [];
}

export function sideOfEvent(event: ScenarioEvent): HostSide {
  const onServer =
    event.type === 'players' ||
    event.type === 'workshopMap' ||
    (event.type === 'hitch' && event.stage === 'server');
  return onServer ? 'server' : 'client';
}
