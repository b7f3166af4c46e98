import { safeParse } from 'valibot';
import { findCommand } from '../../engine/console/commands.ts';
import { tokenize } from '../../engine/console/tokenize.ts';
import { isServerVariable } from '../../engine/console/variables.ts';
import { solids } from '../../game/maps.ts';
import { PLAYER_RADIUS, touches } from '../../game/movement.ts';
import { sideOfEvent } from '../driver/schedule.ts';
import { SCENARIO_VERSION } from './defaults.ts';
import { issueToError, showValue } from './describe-issue.ts';
import { LIMITS } from './limits.ts';
import { scenarioError } from './messages.ts';
import {
  PIPELINE_FIELDS,
  scenarioSchema,
  type OtherClient,
  type Scenario,
  type ScenarioEvent,
} from './schema.ts';
import { checkWorkload } from './workload.ts';

/** Checks a scenario and fills in its defaults. Throws an `InputError` that names the field. */
export function parseScenario(input: unknown): Scenario {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw scenarioError('', (m) => m.notAScenario(showValue(input)));
  }
  // Before the fields: a newer version may well have some that are unknown here.
  const version = 'version' in input ? input.version : undefined;
  if (typeof version === 'number' && version > SCENARIO_VERSION) {
    throw scenarioError('version', (m) => m.newerVersion(version, SCENARIO_VERSION));
  }

  const result = safeParse(scenarioSchema, input, { abortEarly: true });
  if (!result.success) throw issueToError(result.issues[0]);
  checkConsistency(result.output);
  checkWorkload(result.output);
  return result.output;
}

/** The rules that span more than one field. */
function checkConsistency(scenario: Scenario): void {
  if (scenario.remoteServer && scenario.role !== 'client') {
    throw scenarioError('remoteServer', (m) => m.remoteNeedsClient);
  }
  const { min, max } = LIMITS.exactTickrateHz;
  if (scenario.exactTickrate && (scenario.tickrate < min || scenario.tickrate > max))
    throw scenarioError('tickrate', (m) => m.exactRange(min, max));
  if (scenario.otherClients.length > 0 && !scenario.remoteServer)
    throw scenarioError('otherClients', (m) => m.clientsNeedServer);
  checkPlayer(scenario, scenario, 0);
  checkDisplay(scenario);
  scenario.events.forEach((event, index) => checkHitchStage(scenario, event, index));
  scenario.otherClients.forEach((client, index) => {
    checkPlayer(scenario, client, index + 1);
    checkClientSide(client, `otherClients[${index}]`);
  });
}

function checkPlayer({ map }: Scenario, player: OtherClient, id: number): void {
  const path = id === 0 ? '' : `otherClients[${id - 1}].`;
  for (const field of ['script', 'events'] as const) {
    const index = player[field].findIndex(
      (entry) => (entry.time === undefined) === (entry.frame === undefined),
    );
    if (index >= 0) throw scenarioError(`${path}${field}[${index}]`, (m) => m.timeOrFrame);
  }
  player.inputs.forEach(({ aim, aimAt, move, reverseMs }, index) => {
    const field = `${path}inputs[${index}]`;
    if (aim && aimAt !== undefined) throw scenarioError(field, (m) => m.aimOrAimAt);
    if (aimAt === id) throw scenarioError(`${field}.aimAt`, (m) => m.aimAtSelf(id));
    if (reverseMs && !move) throw scenarioError(field, (m) => m.reverseNeedsMove);
  });
  if (player.spawn && touches(player.spawn, PLAYER_RADIUS, solids(map, 0)))
    throw scenarioError(`${path}spawn`, (m) => m.spawnInWall(map, PLAYER_RADIUS));
}

/** What is the server's belongs at the top of the scenario, and not to one of its clients. */
function checkClientSide({ cvars, script, events }: OtherClient, path: string): void {
  const refuse = (field: string, name: string | undefined): void => {
    if (name) throw scenarioError(`${path}.${field}`, (m) => m.serversOwn(name));
  };
  refuse('cvars', Object.keys(cvars).find(isServerVariable));
  script.forEach(({ command, host }, index) => {
    const names = tokenize(command).map(([name = '']) => name.toLowerCase());
    const found = names.find(
      (name) => isServerVariable(name) || findCommand(name)?.side === 'server',
    );
    refuse(`script[${index}]`, host === 'server' ? command : found);
  });
  events.forEach((event, index) => {
    if (event.host === 'server' || sideOfEvent(event) === 'server')
      refuse(`events[${index}]`, event.type);
    if (event.type === 'hitch' && event.stage === 'gpu')
      throw scenarioError(`${path}.events[${index}].stage`, (m) => m.firstClientsGpu);
  });
}

function checkDisplay({ display, frameTimes }: Scenario): void {
  if (!display) return;
  const needy = PIPELINE_FIELDS.find((field) => display[field] !== undefined);
  if (needy && !display.framesInFlight)
    throw scenarioError(`display.${needy}`, (m) => m.needsFramesInFlight);
  if (display.framesInFlight && frameTimes)
    throw scenarioError('display.framesInFlight', (m) => m.pipelineReplay);
  const { driverCapFps } = display;
  if (driverCapFps && driverCapFps < 1)
    throw scenarioError('display.driverCapFps', (m) => m.tooSmall(1, showValue(driverCapFps)));
}

function checkHitchStage(scenario: Scenario, event: ScenarioEvent, index: number): void {
  if (event.type !== 'hitch' || !event.stage) return;
  const { stage } = event;
  const onRemote = scenario.remoteServer && (event.host ?? stage) === 'server';
  const role = onRemote ? 'dedicated' : scenario.role;
  const lacking =
    role === 'dedicated'
      ? ['client', 'render', 'sound', 'gpu']
      : role === 'client'
        ? ['server']
        : [];
  if (lacking.includes(stage))
    throw scenarioError(`events[${index}].stage`, (m) => m.noSuchStage(stage, role));
  if (stage === 'gpu' && !scenario.display?.framesInFlight)
    throw scenarioError(`events[${index}].stage`, (m) => m.gpuHitchNeedsPipeline);
}
