import { bisector } from 'd3';
import { useMemo } from 'react';
import { VARIABLE_NAMES, VARIABLES, type VariableName } from '../../engine/console/variables.ts';
import { formatFixed } from '../../i18n/format.ts';
import type { ScenarioProps } from '../../lab/needs.tsx';
import { useLab, useRevision, useRunStatus } from '../../lab/use-lab.ts';
import type { Scenario, ScenarioInput } from '../../sim/scenario/schema.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { usePlayheadValue } from '../../ui/motion/playhead.ts';
import { variableMessages } from './messages.ts';
import { variableChanges, withValue, type VariableChange } from './variable-changes.ts';

interface VariablesAtPlayhead {
  /** The scenario with the values in force at the playhead as its `cvars`. */
  scenario: Scenario;
  /** As the lab's `edit`, but a variable is changed where its value was set. */
  onEdit: (changes: ScenarioInput, gesture?: string) => void;
  /** From when or until when the value holds, if the script changes the variable. */
  scriptNote: (name: VariableName) => string | undefined;
}

const byTime = bisector((change: VariableChange) => change.time);

/** What a control of a console variable shows and does. */
export function useVariables({ scenario, run }: ScenarioProps): VariablesAtPlayhead {
  const lab = useLab();
  const m = useMessages(variableMessages);
  // Live play writes the run's script, and keeps the values last asked for in the lab's scenario.
  const isLive = useRunStatus() === 'driven';
  const scripted = isLive ? run.scenario : scenario;
  const revision = useRevision();
  const changes = useMemo(
    () => variableChanges(scripted, run.trace),
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- the trace and a live script grow in place
    [scripted, run.trace, revision],
  );
  const passed = usePlayheadValue(lab.playhead, (time) =>
    isLive && time >= run.trace.endTime ? null : byTime.right(changes, time),
  );
  if (passed === null) return { scenario, onEdit: lab.edit.bind(lab), scriptNote: () => undefined };

  const inForce = new Map(changes.slice(0, passed).map((change) => [change.name, change]));
  const cvars = { ...scripted.cvars };
  for (const [name, { value }] of inForce) cvars[name] = value;

  function onEdit({ cvars: asked, ...others }: ScenarioInput, gesture?: string): void {
    if (!asked) return void lab.edit(others, gesture);
    const atStart: ScenarioInput['cvars'] = { ...scenario.cvars };
    let { script } = scenario;
    for (const name of VARIABLE_NAMES) {
      if (asked[name] === cvars[name]) continue;
      const change = isLive ? undefined : inForce.get(name);
      if (change)
        script = withValue(script, change, Number(asked[name] ?? VARIABLES[name].initial));
      else atStart[name] = asked[name];
    }
    lab.edit({ ...others, cvars: atStart, script }, gesture);
  }

  function scriptNote(name: VariableName): string | undefined {
    const change = inForce.get(name) ?? changes.find((later) => later.name === name);
    return change && (inForce.has(name) ? m.since : m.until)(formatFixed(change.time, 3));
  }

  return { scenario: { ...scenario, cvars }, onEdit, scriptNote };
}
