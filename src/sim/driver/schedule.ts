import { findCommand } from '../../engine/console/commands.ts';
import { joinWords, tokenize } from '../../engine/console/tokenize.ts';
import { isVariableName } from '../../engine/console/variables.ts';
import type { InputEntry, Scenario, ScenarioEvent, ScriptEntry } from '../scenario/schema.ts';

export type Cue = ScriptEntry | ScenarioEvent;
export type Scheduled = Cue | (InputEntry & { frame?: undefined });
export type Side = 'client' | 'server';

const NONE: readonly Scheduled[] = [];

/** One host's script, events and inputs, handed out as they fall due. */
export class Schedule {
  /** How many of each kind have been handed out: all that a checkpoint needs. */
  position = { byTime: 0, byFrame: 0 };
  private readonly byTime: Scheduled[];
  private readonly byFrame: Scheduled[];
  private readonly order: Map<Scheduled, number>;

  constructor(cues: readonly Scheduled[]) {
    this.order = new Map(cues.map((cue, index) => [cue, index]));
    this.byTime = cues.filter((cue) => cue.time !== undefined).sort((a, b) => a.time! - b.time!);
    this.byFrame = cues
      .filter((cue) => cue.frame !== undefined)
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

  /** Adds a cue while the run goes on. Its time must not have been handed out yet. */
  add(cue: Scheduled & { time: number }): void {
    this.order.set(cue, this.order.size);
    this.byTime.splice(this.byTime.findLastIndex((other) => other.time! <= cue.time) + 1, 0, cue);
  }

  /** Earlier times first; cues of one moment, and those keyed by frame, in the order written. */
  takeDue(time: number, frame: number): readonly Scheduled[] {
    if (this.nextTime > time && this.nextFrame > frame) return NONE;
    const due: Scheduled[] = [];
    while (this.nextTime <= time) due.push(this.byTime[this.position.byTime++]!);
    while (this.nextFrame <= frame) due.push(this.byFrame[this.position.byFrame++]!);
    return due.sort(
      (a, b) => (a.time ?? time) - (b.time ?? time) || this.order.get(a)! - this.order.get(b)!,
    );
  }
}

/** The cues that one host gets. With one host, `side` is null and it gets them all. */
export function cuesFor(
  { script, events, inputs }: Pick<Scenario, 'script' | 'events' | 'inputs'>,
  side: Side | null,
): Scheduled[] {
  if (side === null) return [...script, ...events, ...inputs];
  return [
    ...script.flatMap((entry) => statementsFor(entry, side)),
    ...events.filter((event) => (event.host ?? sideOfEvent(event)) === side),
    ...(side === 'client' ? inputs : []),
  ];
}

/** Both hosts share their variables; a command goes to the side that runs it. */
function statementsFor(entry: ScriptEntry, side: Side): ScriptEntry[] {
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

function sideOfEvent(event: ScenarioEvent): Side {
  const onServer =
    event.type === 'players' ||
    event.type === 'workshopMap' ||
    (event.type === 'hitch' && event.stage === 'server');
  return onServer ? 'server' : 'client';
}
