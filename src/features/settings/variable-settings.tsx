import type { ReactNode } from 'react';
import { consoleHelp } from '../../engine/console/messages.ts';
import {
  isServerVariable,
  VARIABLE_NAMES,
  VARIABLES,
  type VariableName,
} from '../../engine/console/variables.ts';
import { effectiveSetting } from '../../sim/effective-setting.ts';
import { IconButton } from '../../ui/controls/button.tsx';
import { Toggle } from '../../ui/controls/toggle.tsx';
import { NumberField } from '../../ui/controls/typed-field.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { EffectiveNote } from '../loop/sliders.tsx';
import { settingsMessages } from './messages.ts';
import type { SettingsProps } from './settings-props.ts';
import { CONSOLE_CHAPTERS } from '../book-links/chapters.ts';

const GROUPS = ['limiter', 'time', 'network', 'server'] as const;

function groupOf(name: VariableName): (typeof GROUPS)[number] {
  const chapter = CONSOLE_CHAPTERS[name];
  if (chapter === 'limiter') return 'limiter';
  if (['hitches', 'slicing-time', 'two-threads'].includes(chapter)) return 'time';
  return /^(cl_|net_|model_|host_limitlocal)|rate$/.test(name) ? 'network' : 'server';
}

function Variable({
  name,
  scenario,
  onEdit,
  scriptNote,
}: SettingsProps & { name: VariableName }): ReactNode {
  const m = useMessages(settingsMessages);
  const help = useMessages(consoleHelp);
  const { type, initial, min, max } = VARIABLES[name];
  const value = scenario.cvars[name] ?? initial;
  const scripted = scriptNote?.(name);
  const set = (next: number): void =>
    onEdit({ cvars: { ...scenario.cvars, [name]: next === initial ? undefined : next } });
  return (
    <div className="settings-variable">
      <div>
        {type === 'toggle' ? (
          <Toggle label={name} checked={value !== 0} onChange={(on) => set(Number(on))} />
        ) : (
          <NumberField label={name} value={value} min={min} max={max} onChange={set} />
        )}
        <IconButton
          icon="reset"
          label={m.reset(name)}
          disabled={value === initial}
          onClick={() => set(initial)}
        />
      </div>
      <p className="settings-note">{help[name]}</p>
      {scripted && (
        <p className="settings-note">
          <strong>{scripted}</strong>
        </p>
      )}
      {value !== initial && (
        <p className="settings-note">
          <EffectiveNote setting={effectiveSetting(scenario, name)} />
        </p>
      )}
    </div>
  );
}

export function VariableSettings(props: SettingsProps): ReactNode {
  const m = useMessages(settingsMessages);
  // fps_max has a slider of its own.
  const names = VARIABLE_NAMES.filter(
    (name) => name !== 'fps_max' && !(props.isClientOnly && isServerVariable(name)),
  );
  const groups = GROUPS.filter((group) => names.some((name) => groupOf(name) === group));
  return groups.map((group) => (
    <fieldset key={group} className="settings-wide">
      <legend>{m.variables[group]}</legend>
      <div className="settings-grid settings-variables">
        {names
          .filter((name) => groupOf(name) === group)
          .map((name) => (
            <Variable key={name} name={name} {...props} />
          ))}
      </div>
    </fieldset>
  ));
}
