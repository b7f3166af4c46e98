import { safeParse } from 'valibot';
import { SCENARIO_VERSION } from './defaults.ts';
import { issueToError, showValue } from './describe-issue.ts';
import { LIMITS } from './limits.ts';
import { scenarioError } from './messages.ts';
import { PIPELINE_FIELDS, scenarioSchema, type Scenario, type ScenarioEvent } from './schema.ts';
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
  for (const field of ['script', 'events'] as const) {
    const index = scenario[field].findIndex(
      (entry) => (entry.time === undefined) === (entry.frame === undefined),
    );
    if (index >= 0) throw scenarioError(`${field}[${index}]`, (m) => m.timeOrFrame);
  }
  const ambiguous = scenario.inputs.findIndex((input) => input.aim && input.aimAt !== undefined);
  if (ambiguous >= 0) throw scenarioError(`inputs[${ambiguous}]`, (m) => m.aimOrAimAt);
  checkDisplay(scenario);
  scenario.events.forEach((event, index) => checkHitchStage(scenario, event, index));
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
