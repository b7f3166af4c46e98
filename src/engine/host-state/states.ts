import { Span } from '../events/spans.ts';
import type { Host } from '../host.ts';
import { runPass } from '../run-pass/run-pass.ts';
import { shutDownGame, startLevel } from '../server/level.ts';
import type { HostStateName } from './machine.ts';
import { openShortFrameWindow, shortenFrame } from './short-frames.ts';
import { armWatchdog, disarmWatchdog } from './watchdog.ts';
import { pollWorkshopDownload } from './workshop.ts';
import { hidePlaque } from './requests.ts';

export const STATE_WORK: Record<HostStateName, (host: Host, frameTime: number) => void> = {
  HS_RUN: run,
  HS_GAME_SHUTDOWN: shutDownGame,
  HS_NEW_GAME: (host) => startGame(host, loadMap),
  HS_LOAD_GAME: (host) => startGame(host, loadSave),
  HS_CHANGE_LEVEL_MP: (host) => changeLevel(host, 0.5),
  HS_CHANGE_LEVEL_SP: (host) => changeLevel(host, 1.5),
  HS_SHUTDOWN: (host) => {
    host.outer.dllState = 'close';
  },
  HS_RESTART: (host) => {
    beginMapLoad(host);
    host.outer.dllState = 'restart';
  },
};

function run(host: Host, frameTime: number): void {
  const passTime = shortenFrame(host, frameTime);
  if (host.dedicated) armWatchdog(host);
  runPass(host, passTime);
  if (host.dedicated) disarmWatchdog(host);
  pollWorkshopDownload(host);
}

// #region start-game
function startGame(host: Host, load: (host: Host) => string | null): void {
  beginMapLoad(host);
  if (startLevel(host, load)) return;
  hidePlaque(host);
  shutDownGame(host);
}

/** On failure the old level goes on; the short-frame window opens either way. */
function changeLevel(host: Host, shortFrameSeconds: number): void {
  beginMapLoad(host);
  openShortFrameWindow(host, shortFrameSeconds);
  startLevel(host, loadMap);
}
// #endregion

function loadMap(host: Host): string | null {
  host.begin(Span.LoadLevel);
  const loaded = host.gameDll.loadLevel(host.state.level);
  host.end();
  return loaded ? host.state.level : null;
}

function loadSave(host: Host): string | null {
  host.begin(Span.LoadLevel);
  const map = host.gameDll.restore(host.state.level);
  host.end();
  return map;
}

function beginMapLoad(host: Host): void {
  host.begin(Span.BeginMapLoad);
  host.clientDll.beginMapLoad();
  host.end();
}
