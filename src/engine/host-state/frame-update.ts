import { localize } from '../../i18n/catalogue.ts';
import { dropLocalClient } from '../client/connection-state.ts';
import { BITS_PER_STATE, FrameFlag } from '../events/frame-report.ts';
import { Instant } from '../events/signals.ts';
import { Span } from '../events/spans.ts';
import { INITIAL_SHORT_FRAME_SECONDS } from '../host-data.ts';
import type { Host } from '../host.ts';
import { engineMessages } from '../messages.ts';
import { HostError } from '../errors.ts';
import { HOST_STATES, initialHostState, isFinal, type HostStateName } from './machine.ts';
import { hidePlaque, send } from './requests.ts';
import { openShortFrameWindow } from './short-frames.ts';
import { STATE_WORK } from './states.ts';

const MAX_TURNS = 8;

// #region frame-update
/** `FrameUpdate`: executes states until one of them ends the frame. */
export function frameUpdate(host: Host, frameTime: number): void {
  const openSpans = host.openSpans;
  try {
    for (let turn = 1; ; turn++) {
      const state = host.state.current;
      execute(host, state, frameTime);
      if (state === 'HS_RUN' || state === 'HS_SHUTDOWN' || state === 'HS_RESTART') return;
      guardLoop(turn, state, host.state.current);
    }
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    host.unwindTo(openSpans);
    abortServer(host, error);
  }
}
// #endregion

function execute(host: Host, state: HostStateName, frameTime: number): void {
  host.frame.states = (host.frame.states << BITS_PER_STATE) | (HOST_STATES.indexOf(state) + 1);
  host.begin(Span[state]);
  STATE_WORK[state](host, frameTime);
  host.end();
  // Nearly every frame stays in HS_RUN, and a step of the machine costs more than such a frame.
  if (state !== 'HS_RUN' || host.state.next !== 'HS_RUN') send(host, { type: 'executed' });
}

/** The state in which a game's hook threw counts as executed, or it would throw in every frame. */
export function abandonState(host: Host): void {
  host.frame.flags |= FrameFlag.unwound;
  host.server.stringTables.locked = true;
  if (host.frame.states === 0) return;
  if (host.state.current === 'HS_RESTART') host.outer.quit = 'restart';
  send(host, { type: 'executed' });
  if (host.state.plaque && host.state.current === 'HS_RUN') hidePlaque(host);
}

// #region loop-guard
/** The check of debug builds: a frame must reach a state that ends it. */
export function guardLoop(turn: number, executed: HostStateName, following: HostStateName): void {
  if (following === executed || turn > MAX_TURNS) {
    throw new HostError(localize(engineMessages, (m) => m.stateLoop(executed)));
  }
}
// #endregion

// #region abort-server
/** Where the `host_abortserver` jump lands. */
function abortServer(host: Host, error: HostError): void {
  host.frame.flags |= FrameFlag.unwound;
  host.server.stringTables.locked = true;
  host.instant(Instant.HostError);
  host.print('error', error.text);
  if (host.dedicated) {
    host.outer.quit = 'error';
    return;
  }
  dropLocalClient(host);
  hidePlaque(host);
  // A machine that has reached a final state takes no more events, so it starts anew.
  if (isFinal(host.state.current)) host.state = initialHostState();
  send(host, { type: 'hostError' });
  openShortFrameWindow(host, INITIAL_SHORT_FRAME_SECONDS);
}
// #endregion
