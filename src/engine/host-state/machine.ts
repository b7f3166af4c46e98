import { assign, setup } from 'xstate';

export const HOST_STATES = [
  'HS_RUN',
  'HS_GAME_SHUTDOWN',
  'HS_NEW_GAME',
  'HS_LOAD_GAME',
  'HS_CHANGE_LEVEL_MP',
  'HS_CHANGE_LEVEL_SP',
  'HS_SHUTDOWN',
  'HS_RESTART',
] as const;
export type HostStateName = (typeof HOST_STATES)[number];

export const STATE_CHANGE_CAUSES = ['start', 'request', 'executed', 'hostError'] as const;
export type StateChangeCause = (typeof STATE_CHANGE_CAUSES)[number];

interface HostRequest {
  /** `HS_RUN` means that nothing is requested. */
  next: HostStateName;
  /** The map or the save that the request is about. */
  level: string;
}

interface HostStateContext extends HostRequest {
  /** The loading screen is up. */
  plaque: boolean;
}

/** The machine's state and context, as plain data. */
export interface HostStateSnapshot extends HostStateContext {
  current: HostStateName;
}

export type HostStateEvent =
  | ({ type: 'request' } & HostRequest)
  /** The current state has done its work. */
  | { type: 'executed' }
  | { type: 'hostError' };

const NO_REQUEST: HostRequest = { next: 'HS_RUN', level: '' };
const INITIAL_CONTEXT: HostStateContext = { ...NO_REQUEST, plaque: false };

export function initialHostState(): HostStateSnapshot {
  return { current: 'HS_RUN', ...INITIAL_CONTEXT };
}

function requested(...states: HostStateName[]): { type: 'requested'; params: HostStateName[] } {
  return { type: 'requested', params: states };
}

const BACK_TO_RUN = { target: 'HS_RUN', actions: 'clearRequest' } as const;

/** `CHostState`. It decides every change of state; `states.ts` holds what each state does. */
export const hostStateMachine = setup({
  types: { context: {} as HostStateContext, events: {} as HostStateEvent },
  guards: {
    requested: ({ context }, states: HostStateName[]) => states.includes(context.next),
  },
  actions: {
    keepRequest: assign(({ event }) =>
      event.type === 'request' ? { next: event.next, level: event.level } : {},
    ),
    clearRequest: assign(NO_REQUEST),
    showPlaque: assign({ plaque: true }),
  },
}).createMachine({
  id: 'CHostState',
  context: INITIAL_CONTEXT,
  initial: 'HS_RUN',
  on: {
    request: { actions: 'keepRequest' },
    hostError: { target: '.HS_RUN', actions: 'clearRequest' },
  },
  states: {
    HS_RUN: {
      on: {
        executed: [
          {
            guard: requested('HS_NEW_GAME', 'HS_LOAD_GAME'),
            target: 'HS_GAME_SHUTDOWN',
            actions: 'showPlaque',
          },
          {
            guard: requested('HS_GAME_SHUTDOWN', 'HS_SHUTDOWN', 'HS_RESTART'),
            target: 'HS_GAME_SHUTDOWN',
          },
          { guard: requested('HS_CHANGE_LEVEL_MP'), target: 'HS_CHANGE_LEVEL_MP' },
          { guard: requested('HS_CHANGE_LEVEL_SP'), target: 'HS_CHANGE_LEVEL_SP' },
        ],
      },
    },
    HS_GAME_SHUTDOWN: {
      on: {
        executed: [
          { guard: requested('HS_NEW_GAME'), target: 'HS_NEW_GAME' },
          { guard: requested('HS_LOAD_GAME'), target: 'HS_LOAD_GAME' },
          { guard: requested('HS_SHUTDOWN'), target: 'HS_SHUTDOWN' },
          { guard: requested('HS_RESTART'), target: 'HS_RESTART' },
          BACK_TO_RUN,
        ],
      },
    },
    HS_NEW_GAME: { on: { executed: BACK_TO_RUN } },
    HS_LOAD_GAME: { on: { executed: BACK_TO_RUN } },
    HS_CHANGE_LEVEL_MP: { on: { executed: BACK_TO_RUN } },
    HS_CHANGE_LEVEL_SP: { on: { executed: BACK_TO_RUN } },
    HS_SHUTDOWN: { type: 'final' },
    HS_RESTART: { type: 'final' },
  },
});

/** A final state ends the run. */
export function isFinal(state: HostStateName): boolean {
  return hostStateMachine.states[state]!.type === 'final';
}
