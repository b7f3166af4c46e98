import { idsOf, keysOf } from '../../base/keys.ts';
import type { Stage } from '../../base/stages.ts';

export interface SpanInfo {
  /** The CS:GO name, which is also the anchor in its chapter. */
  name: string;
  stage: Stage;
  /** Where the CS:GO engine does this. */
  reference: string;
  chapter: string;
}

function span(name: string, stage: Stage, reference: string, chapter: string): SpanInfo {
  return { name, stage, reference, chapter };
}

// prettier-ignore
const TABLE = {
  Frame: span('CEngine::Frame', 'host', 'engine/sys_engine.cpp:418-604', 'one-frame'),
  Sleep: span('Sleep', 'sleep', 'engine/sys_engine.cpp:477-499', 'limiter'),
  Spin: span('Spin', 'sleep', 'engine/sys_engine.cpp:477-499', 'limiter'),
  NoFocusWait: span('WaitForInput', 'sleep', 'engine/sys_engine.cpp:420-428', 'limiter'),
  FrameStart: span('FRAME_START', 'client', 'engine/sys_engine.cpp:530-535', 'limiter'),
  HS_RUN: span('HS_RUN', 'host', 'engine/host_state.cpp:588-653', 'host-state'),
  HS_GAME_SHUTDOWN: span('HS_GAME_SHUTDOWN', 'load', 'engine/host_state.cpp:655-722', 'host-state'),
  HS_NEW_GAME: span('HS_NEW_GAME', 'load', 'engine/host_state.cpp:414-454', 'host-state'),
  HS_LOAD_GAME: span('HS_LOAD_GAME', 'load', 'engine/host_state.cpp:456-495', 'host-state'),
  HS_CHANGE_LEVEL_MP: span('HS_CHANGE_LEVEL_MP', 'load', 'engine/host_state.cpp:498-523', 'host-state'),
  HS_CHANGE_LEVEL_SP: span('HS_CHANGE_LEVEL_SP', 'load', 'engine/host_state.cpp:526-541', 'host-state'),
  HS_SHUTDOWN: span('HS_SHUTDOWN', 'load', 'engine/host_state.cpp:726-746', 'host-state'),
  HS_RESTART: span('HS_RESTART', 'load', 'engine/host_state.cpp:726-746', 'host-state'),
  BeginMapLoad: span('BeginMapLoad', 'load', 'engine/host_state.cpp:753-844', 'host-state'),
  LoadLevel: span('LoadLevel', 'load', 'engine/host_state.cpp:414-541', 'host-state'),
  RunPass: span('_Host_RunFrame', 'host', 'engine/host.cpp:3982-4635', 'slicing-time'),
  Commands: span('Cbuf_Execute', 'host', 'engine/host.cpp:3982-4635', 'host-state'),
  Input: span('_Host_RunFrame_Input', 'input', 'engine/host.cpp:3256-3295', 'final-tick'),
  Move: span('CL_Move', 'input', 'engine/cl_main.cpp:2736-2926', 'final-tick'),
  ServerFrame: span('SV_Frame', 'server', 'engine/sv_main.cpp:3428-3495', 'server-tick'),
  ServerNetwork: span('CBaseServer::RunFrame', 'server', 'engine/baseserver.cpp:3261-3289', 'server-tick'),
  Think: span('SV_Think', 'server', 'engine/sv_main.cpp:3327-3366', 'server-tick'),
  Hibernate: span('Hibernate', 'sleep', 'engine/sv_main.cpp:3327-3366', 'server-tick'),
  Plugins: span('CServerPlugin::GameFrame', 'server', 'engine/sv_plugin.cpp:424-435', 'server-tick'),
  GameFrame: span('CServerGameDLL::GameFrame', 'server', 'game/server/gameinterface.cpp:1423-1533', 'game-frame'),
  Cleanup: span('CleanupDeleteList', 'server', 'game/server/gameinterface.cpp:1462', 'game-frame'),
  PreThink: span('FrameUpdatePreEntityThink', 'server', 'game/server/gameinterface.cpp:1468-1469', 'game-frame'),
  StartFrame: span('GameStartFrame', 'server', 'game/server/gameinterface.cpp:1468-1469', 'game-frame'),
  NavMesh: span('NavMesh::Update', 'server', 'game/server/gameinterface.cpp:1472-1489', 'game-frame'),
  Physics: span('Physics_RunThinkFunctions', 'server', 'game/server/physics_main.cpp:2282-2339', 'game-frame'),
  PostThink: span('FrameUpdatePostEntityThink', 'server', 'game/server/gameinterface.cpp:1494-1498', 'game-frame'),
  EventQueue: span('ServiceEventQueue', 'server', 'game/server/gameinterface.cpp:1494-1498', 'game-frame'),
  ClientData: span('UpdateAllClientData', 'server', 'game/server/gameinterface.cpp:1502-1512', 'game-frame'),
  EndFrame: span('EndGameFrame', 'server', 'game/shared/cstrike15/cs_gamerules.cpp:9886-9893', 'game-frame'),
  PropertyEvents: span('NetworkPropertyEvents', 'server', 'game/server/gameinterface.cpp:1533', 'game-frame'),
  SendUpdates: span('SV_SendClientUpdates', 'server', 'engine/sv_main.cpp:3402-3417', 'server-tick'),
  Client: span('_Host_RunFrame_Client', 'client', 'engine/host.cpp:3352-3386', 'one-frame'),
  Hltv: span('HLTV::RunFrame', 'server', 'engine/host.cpp:4289-4293', 'final-tick'),
  Prediction: span('CL_RunPrediction', 'client', 'engine/host.cpp:4322-4344', 'between-ticks'),
  ExtraMouse: span('CL_ExtraMouseUpdate', 'input', 'engine/host.cpp:4322-4344', 'between-ticks'),
  Render: span('_Host_RunFrame_Render', 'render', 'engine/host.cpp:3430-3459', 'one-frame'),
  Sound: span('_Host_RunFrame_Sound', 'sound', 'engine/host.cpp:4528-4555', 'one-frame'),
  ClientUpdate: span('ClientDLL_Update', 'client', 'engine/host.cpp:3982-4635', 'one-frame'),
  WaitForWorker: span('WaitForAsyncServer', 'sleep', 'engine/host.cpp:4573-4597', 'two-threads'),
};

export type SpanKey = keyof typeof TABLE;
export const Span = idsOf(keysOf(TABLE));

/** Indexed by span id. */
export const SPANS: readonly (SpanInfo & { key: SpanKey })[] = keysOf(TABLE).map((key) => ({
  key,
  ...TABLE[key],
}));
