import { idsOf, keysOf } from '../../base/keys.ts';
import type { Stage } from '../../base/stages.ts';

export interface SpanInfo {
  /** The CS:GO name. */
  name: string;
  stage: Stage;
  /** Where the CS:GO engine does this. */
  reference: string;
}

function span(name: string, stage: Stage, reference: string): SpanInfo {
  return { name, stage, reference };
}

// prettier-ignore
const TABLE = {
  Frame: span('CEngine::Frame', 'host', 'engine/sys_engine.cpp:418-604'),
  Sleep: span('Sleep', 'sleep', 'engine/sys_engine.cpp:477-499'),
  Spin: span('Spin', 'sleep', 'engine/sys_engine.cpp:477-499'),
  NoFocusWait: span('WaitForInput', 'sleep', 'engine/sys_engine.cpp:420-428'),
  FrameStart: span('FRAME_START', 'client', 'engine/sys_engine.cpp:530-535'),
  HS_RUN: span('HS_RUN', 'host', 'engine/host_state.cpp:588-653'),
  HS_GAME_SHUTDOWN: span('HS_GAME_SHUTDOWN', 'load', 'engine/host_state.cpp:655-722'),
  HS_NEW_GAME: span('HS_NEW_GAME', 'load', 'engine/host_state.cpp:414-454'),
  HS_LOAD_GAME: span('HS_LOAD_GAME', 'load', 'engine/host_state.cpp:456-495'),
  HS_CHANGE_LEVEL_MP: span('HS_CHANGE_LEVEL_MP', 'load', 'engine/host_state.cpp:498-523'),
  HS_CHANGE_LEVEL_SP: span('HS_CHANGE_LEVEL_SP', 'load', 'engine/host_state.cpp:526-541'),
  HS_SHUTDOWN: span('HS_SHUTDOWN', 'load', 'engine/host_state.cpp:726-746'),
  HS_RESTART: span('HS_RESTART', 'load', 'engine/host_state.cpp:726-746'),
  BeginMapLoad: span('BeginMapLoad', 'load', 'engine/host_state.cpp:753-844'),
  LoadLevel: span('LoadLevel', 'load', 'engine/host_state.cpp:414-541'),
  RunPass: span('_Host_RunFrame', 'host', 'engine/host.cpp:3982-4635'),
  Commands: span('Cbuf_Execute', 'host', 'engine/host.cpp:3982-4635'),
  Input: span('_Host_RunFrame_Input', 'input', 'engine/host.cpp:3256-3295'),
  Move: span('CL_Move', 'input', 'engine/cl_main.cpp:2736-2926'),
  ServerFrame: span('SV_Frame', 'server', 'engine/sv_main.cpp:3428-3495'),
  ServerNetwork: span('CBaseServer::RunFrame', 'server', 'engine/baseserver.cpp:3261-3289'),
  Think: span('SV_Think', 'server', 'engine/sv_main.cpp:3327-3366'),
  Hibernate: span('Hibernate', 'sleep', 'engine/sv_main.cpp:3327-3366'),
  Plugins: span('CServerPlugin::GameFrame', 'server', 'engine/sv_plugin.cpp:424-435'),
  GameFrame: span('CServerGameDLL::GameFrame', 'server', 'game/server/gameinterface.cpp:1423-1533'),
  Cleanup: span('CleanupDeleteList', 'server', 'game/server/gameinterface.cpp:1462'),
  PreThink: span('FrameUpdatePreEntityThink', 'server', 'game/server/gameinterface.cpp:1468-1469'),
  StartFrame: span('GameStartFrame', 'server', 'game/server/gameinterface.cpp:1468-1469'),
  NavMesh: span('NavMesh::Update', 'server', 'game/server/gameinterface.cpp:1472-1489'),
  Physics: span('Physics_RunThinkFunctions', 'server', 'game/server/physics_main.cpp:2282-2339'),
  PostThink: span('FrameUpdatePostEntityThink', 'server', 'game/server/gameinterface.cpp:1494-1498'),
  EventQueue: span('ServiceEventQueue', 'server', 'game/server/gameinterface.cpp:1494-1498'),
  ClientData: span('UpdateAllClientData', 'server', 'game/server/gameinterface.cpp:1502-1512'),
  EndFrame: span('EndGameFrame', 'server', 'game/shared/cstrike15/cs_gamerules.cpp:9886-9893'),
  PropertyEvents: span('NetworkPropertyEvents', 'server', 'game/server/gameinterface.cpp:1533'),
  SendUpdates: span('SV_SendClientUpdates', 'server', 'engine/sv_main.cpp:3402-3417'),
  Client: span('_Host_RunFrame_Client', 'client', 'engine/host.cpp:3352-3386'),
  Hltv: span('HLTV::RunFrame', 'server', 'engine/host.cpp:4289-4293'),
  Prediction: span('CL_RunPrediction', 'client', 'engine/host.cpp:4322-4344'),
  ExtraMouse: span('CL_ExtraMouseUpdate', 'input', 'engine/host.cpp:4322-4344'),
  Render: span('_Host_RunFrame_Render', 'render', 'engine/host.cpp:3430-3459'),
  Sound: span('_Host_RunFrame_Sound', 'sound', 'engine/host.cpp:4528-4555'),
  ClientUpdate: span('ClientDLL_Update', 'client', 'engine/host.cpp:3982-4635'),
  WaitForWorker: span('WaitForAsyncServer', 'sleep', 'engine/host.cpp:4573-4597'),
  Present: span('Present', 'sleep', 'engine/host.cpp:3430-3459'),
};

export type SpanKey = keyof typeof TABLE;
export const Span = idsOf(keysOf(TABLE));

/** Indexed by span id. */
export const SPANS: readonly (SpanInfo & { key: SpanKey })[] = keysOf(TABLE).map((key) => ({
  key,
  ...TABLE[key],
}));
