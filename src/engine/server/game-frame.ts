import { Span } from '../events/spans.ts';
import type { Host } from '../host.ts';
import type { GameDll } from '../ports.ts';

type PlainHook = {
  [Name in keyof GameDll]: GameDll[Name] extends () => void ? Name : never;
}[keyof GameDll];

// #region game-frame
/** `CServerGameDLL::GameFrame`: the order is fixed here, and the game fills in each step. */
export function gameFrame(host: Host, simulating: boolean): void {
  host.begin(Span.GameFrame);
  // Step 0
  if (host.gameDll.isRestoring()) return host.end();
  const alternates = host.isSinglePlayer && host.cvars.sv_alternateticks !== 0;
  if (alternates && host.globals.tickcount % 2 === 1) {
    step(host, Span.ClientData, 'updateAllClientData');
    return host.end();
  }
  if (alternates) host.globals.frametime *= 2;

  step(host, Span.Cleanup, 'cleanupDeleteList'); // 1
  step(host, Span.PreThink, 'preEntityThink'); // 2
  step(host, Span.StartFrame, 'startFrame'); // 2
  step(host, Span.NavMesh, 'updateNavMesh'); // 3
  runThinkFunctions(host, simulating); // 4
  step(host, Span.PostThink, 'postEntityThink'); // 5
  step(host, Span.EventQueue, 'serviceEventQueue'); // 5
  step(host, Span.Cleanup, 'cleanupDeleteList'); // 6
  step(host, Span.ClientData, 'updateAllClientData'); // 6
  step(host, Span.EndFrame, 'endGameFrame'); // 6
  step(host, Span.PropertyEvents, 'networkPropertyEvents'); // 7
  host.end();
}
// #endregion

function runThinkFunctions(host: Host, simulating: boolean): void {
  host.begin(Span.Physics);
  if (simulating) host.frame.simulatedTicks++;
  host.clock.chargeLoad('serverPerPlayer', host.server.slots.length + host.gameDll.botCount());
  host.gameDll.runThinkFunctions(simulating);
  host.end();
}

function step(host: Host, span: number, hook: PlainHook): void {
  host.begin(span);
  host.gameDll[hook]();
  host.end();
}
