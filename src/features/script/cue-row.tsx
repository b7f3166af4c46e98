import type { ReactNode } from 'react';
import { HITCH_STAGES } from '../../sim/scenario/costs.ts';
import type { ScenarioEvent, ScriptEntry } from '../../sim/scenario/schema.ts';
import { IconButton } from '../../ui/controls/button.tsx';
import { Select } from '../../ui/controls/choice.tsx';
import { Toggle } from '../../ui/controls/toggle.tsx';
import { NumberField, TextField } from '../../ui/controls/typed-field.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { scriptMessages } from './messages.ts';

export type Cue = ScriptEntry | ScenarioEvent;

const CHOICES: Partial<Record<string, readonly string[]>> = {
  stage: HITCH_STAGES,
  state: ['active', 'paused', 'inactive'],
  action: ['start', 'pause', 'resume', 'end'],
  host: ['client', 'server'],
};

/** A field goes by its name in the scenario's JSON. */
function Field({
  name,
  value,
  onChange,
}: {
  name: string;
  value: unknown;
  onChange: (value: unknown) => void;
}): ReactNode {
  if (typeof value === 'boolean')
    return <Toggle label={name} checked={value} onChange={onChange} />;
  if (typeof value === 'number')
    return <NumberField label={name} value={value} onChange={onChange} />;
  if (typeof value !== 'string') return null;
  const options = CHOICES[name]?.map((choice) => ({ value: choice, label: choice }));
  return options ? (
    <Select label={name} value={value} options={options} onChange={onChange} />
  ) : (
    <TextField label={name} value={value} onChange={onChange} />
  );
}

interface CueRowProps {
  cue: Cue;
  /** Counted from 1, for the names of the controls. */
  number: number;
  /** Shown under the row. */
  children?: ReactNode;
  onChange: (cue: Cue | null) => void;
  onShow: () => void;
}

export function CueRow({ cue, number, onChange, onShow, children }: CueRowProps): ReactNode {
  const m = useMessages(scriptMessages);
  const eventNames: Partial<Record<string, string>> = m.events;
  const set = (name: string) => (value: unknown) => onChange({ ...cue, [name]: value });
  const when = cue.time === undefined ? 'frame' : 'time';
  const details = Object.entries(cue).filter(([name]) => ![when, 'type', 'command'].includes(name));
  return (
    <li className="cue-row">
      <NumberField
        hideLabel
        label={m[when](number)}
        unit={when === 'time' ? 's' : m.frameUnit}
        value={cue[when] ?? 0}
        min={0}
        onChange={set(when)}
      />
      <div className="cue-details">
        {'command' in cue ? (
          <TextField
            hideLabel
            label={m.commandOf(number)}
            value={cue.command}
            onChange={set('command')}
          />
        ) : (
          <strong>{eventNames[cue.type] ?? cue.type}</strong>
        )}
        {details.map(([name, value]) => (
          <Field key={name} name={name} value={value} onChange={set(name)} />
        ))}
      </div>
      <IconButton icon="fit" label={m.goTo(number)} onClick={onShow} />
      <IconButton icon="close" label={m.remove(number)} onClick={() => onChange(null)} />
      {children}
    </li>
  );
}
