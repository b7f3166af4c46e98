import { useMemo, useState, type ReactNode } from 'react';
import { keysOf } from '../../base/keys.ts';
import { csgoRunOf, csgoScenario, replayOf } from '../../sim/engines/csgo.ts';
import { PRESET_LOADS, type Load, type PresetLoadName } from '../../sim/engines/load.ts';
import type { LoopRun } from '../../sim/engines/loop-run.ts';
import { MODEL_IDS, type ModelId } from '../../sim/engines/models.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { runScenario } from '../../sim/run-scenario.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Select } from '../../ui/controls/choice.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { Comparison } from './comparison.tsx';
import type { EngineLane } from './lane.ts';
import { messages } from './messages.ts';
import { useEngineLanes } from './use-engine-lanes.ts';

type LoadSource = PresetLoadName | 'run';

interface EnginesViewProps {
  /** A finished run whose frames are offered as a load, and chosen at first. */
  host?: HostTrace;
  initialLoad?: PresetLoadName;
  initialPeers?: readonly ModelId[];
}

const USUAL_PEERS: readonly ModelId[] = ['doom3', 'quake3', 'unity', 'godot', 'accumulator'];

/** One load through CS:GO's loop and any of the others. */
export function EnginesView({
  host,
  initialLoad,
  initialPeers = USUAL_PEERS,
}: EnginesViewProps): ReactNode {
  const m = useMessages(messages);
  const [chosen, setChosen] = useState<LoadSource | undefined>(initialLoad);
  // A new run, such as a dropped capture, is what the reader wants to see.
  const [offered, setOffered] = useState(host);
  if (host !== offered) {
    setOffered(host);
    setChosen('run');
  }
  const [peers, setPeers] = useState(initialPeers);
  const preset = chosen && chosen !== 'run' ? chosen : host ? undefined : 'stall';
  const input = preset ?? host!;
  const { load, csgo } = useMemo(() => prepare(input), [input]);
  const others = useEngineLanes(peers, load);
  const lanes = useMemo<EngineLane[]>(
    () => [{ id: 'csgo', run: csgo }, ...(others ?? [])],
    [csgo, others],
  );

  const sources: { value: LoadSource; label: string }[] = [
    ...(host ? [{ value: 'run' as const, label: m.labRun }] : []),
    ...keysOf(PRESET_LOADS).map((value) => ({ value, label: m.loads[value] })),
  ];
  const toggle = (id: ModelId) =>
    setPeers(MODEL_IDS.filter((other) => peers.includes(other) !== (other === id)));
  const note = preset ? m.loadNotes[preset] : m.labRunNote;

  return (
    <div className="peers-view">
      <div className="peers-controls">
        <Select label={m.load} value={preset ?? 'run'} options={sources} onChange={setChosen} />
        <fieldset className="peers-loops">
          <legend className="visually-hidden">{m.loops}</legend>
          {MODEL_IDS.map((id) => (
            <Button key={id} aria-pressed={peers.includes(id)} onClick={() => toggle(id)}>
              {m.names[id]}
            </Button>
          ))}
        </fieldset>
      </div>
      <output className="peers-note">{others ? note : m.running}</output>
      <Comparison
        key={preset}
        lanes={lanes}
        duration={'duration' in load ? load.duration : undefined}
      />
    </div>
  );
}

function prepare(input: PresetLoadName | HostTrace): { load: Load; csgo: LoopRun } {
  if (typeof input === 'string') {
    const load = PRESET_LOADS[input];
    return { load, csgo: csgoRunOf(runScenario(csgoScenario(load)).hosts[0]) };
  }
  const csgo = csgoRunOf(input);
  return { load: replayOf(csgo), csgo };
}
