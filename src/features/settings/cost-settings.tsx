import type { ReactNode } from 'react';
import { keysOf } from '../../base/keys.ts';
import { DEFAULT_COSTS_MS, type CostName } from '../../sim/scenario/costs.ts';
import { LIMITS } from '../../sim/scenario/limits.ts';
import { Slider } from '../../ui/controls/slider.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { settingsMessages } from './messages.ts';
import type { SettingsProps } from './settings-props.ts';

/** The end of each slider's track, in milliseconds. More can be typed. */
const TRACK_END_MS: Record<CostName, number> = {
  input: 5,
  server: 20,
  client: 10,
  serverPerPlayer: 1,
  snapshot: 1,
  clientFrame: 10,
  render: 40,
  sound: 5,
  load: 5000,
  oversleep: 5,
};

const SERVER_COSTS: readonly CostName[] = ['server', 'serverPerPlayer', 'snapshot'];

export function CostSettings({ scenario, onEdit, isClientOnly }: SettingsProps): ReactNode {
  const m = useMessages(settingsMessages);

  function slider(name: CostName): ReactNode {
    // With two hosts, the server's work is done on the other machine.
    const remote = SERVER_COSTS.includes(name) ? scenario.remoteServer : undefined;
    const { costsMs } = remote ?? scenario;
    const change = (ms: number): void => {
      const changed = { costsMs: { ...costsMs, [name]: ms } };
      onEdit(remote ? { remoteServer: { ...remote, ...changed } } : changed, `cost ${name}`);
    };
    return (
      <Slider
        key={name}
        label={m.costNames[name]}
        unit="ms"
        value={costsMs[name]}
        onChange={change}
        min={0}
        max={TRACK_END_MS[name]}
        step={name === 'load' ? 50 : name === 'oversleep' || TRACK_END_MS[name] === 1 ? 0.01 : 0.1}
        typed={{ min: 0, max: LIMITS.frameSeconds * 1e3 }}
        resetTo={DEFAULT_COSTS_MS[name]}
      />
    );
  }

  return (
    <fieldset>
      <legend>
        {m.costs} <span className="settings-note">{m.costsAbout}</span>
      </legend>
      <div className="settings-grid">
        {keysOf(DEFAULT_COSTS_MS)
          .filter((name) => !(isClientOnly && SERVER_COSTS.includes(name)))
          .map(slider)}
        <Slider
          label={m.jitter}
          unit="%"
          value={scenario.jitter * 100}
          onChange={(percent) => onEdit({ jitter: percent / 100 }, 'jitter')}
          min={0}
          max={100}
          typed
          resetTo={0}
        />
      </div>
    </fieldset>
  );
}
