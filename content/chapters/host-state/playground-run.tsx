import { useMemo, type ReactNode } from 'react';
import { marksAt } from '../../../src/features/host-state/at-playhead.ts';
import { REQUESTED_BY, type Request } from '../../../src/features/host-state/labels.ts';
import type { LabPlace } from '../../../src/lab/state.ts';
import type { Scenario } from '../../../src/sim/scenario/schema.ts';
import { runEngine } from '../../../src/site/book/figure/figure-run.ts';
import { OpenInLab } from '../../../src/site/book/figure/lab-link.tsx';
import { play } from './moves.ts';

const FPS = 60;
const LOAD_MS = 60;
const ARGUMENTS: Partial<Record<Request, string>> = {
  HS_NEW_GAME: ' depot',
  HS_LOAD_GAME: ' quick',
  HS_CHANGE_LEVEL_MP: ' depot',
  HS_CHANGE_LEVEL_SP: ' depot',
};

/**
 * The reader's moves as a run of the whole engine, at the moment when its statechart looks like
 * theirs. There is none if the console refuses one of them, such as a `changelevel` with no server.
 */
export function runOfMoves(moves: string): { scenario: Scenario; place: LabPlace } | undefined {
  const played = play(moves);
  const script = played.frames.flatMap(({ request }, frame) =>
    request ? [{ frame, command: REQUESTED_BY[request] + (ARGUMENTS[request] ?? '') }] : [],
  );
  const { scenario, host, frames } = runEngine({
    role: 'singleplayer',
    cvars: { fps_max: FPS },
    costsMs: { load: LOAD_MS },
    script,
    duration: (played.frames.length + 2) / FPS + (script.length * LOAD_MS) / 1e3,
  });
  const open = frames[played.frames.length - 1];
  if (!open) return undefined;
  const { hostStates } = host;
  const moments = [open.time];
  for (let row = hostStates.rowFrom(open.time); row <= hostStates.rowAt(open.end); row++) {
    moments.push(hostStates.columns.time.at(row));
  }
  const wanted = JSON.stringify(played.marks);
  const playhead = moments.find((time) => JSON.stringify(marksAt(host, time)) === wanted);
  return playhead === undefined ? undefined : { scenario, place: { playhead } };
}

export function PlaygroundLabLink({ moves }: { moves: string }): ReactNode {
  const run = useMemo(() => runOfMoves(moves), [moves]);
  return run && <OpenInLab {...run} />;
}
