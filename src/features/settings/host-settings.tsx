import type { ReactNode } from 'react';
import { ROLES } from '../../engine/host.ts';
import { ONE_HOST } from '../../sim/scenario/clients.ts';
import { LIMITS } from '../../sim/scenario/limits.ts';
import { effectiveSetting } from '../../sim/effective-setting.ts';
import { Segmented, Select } from '../../ui/controls/choice.tsx';
import { Toggle } from '../../ui/controls/toggle.tsx';
import { NumberField } from '../../ui/controls/typed-field.tsx';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { LoadSettings } from './load-settings.tsx';
import { settingsMessages } from './messages.ts';
import type { SettingsProps } from './settings-props.ts';

const PLATFORM_OPTIONS = [
  { value: 'posix', label: 'POSIX' },
  { value: 'windows', label: 'Windows' },
] as const;

export function HostSettings({ scenario, onEdit, scriptNote }: SettingsProps): ReactNode {
  const m = useMessages(settingsMessages);
  const locale = useLocale();
  const threading = effectiveSetting(scenario, 'host_thread_mode');
  const threadingScripted = scriptNote?.('host_thread_mode');
  return (
    <fieldset className="settings-host">
      <legend>{m.host}</legend>
      <Select
        label={m.role}
        value={scenario.role}
        options={ROLES.map((value) => ({ value, label: m.roles[value] }))}
        onChange={(role) => onEdit({ role, ...ONE_HOST })}
      />
      <Segmented
        label={m.start}
        value={scenario.start}
        options={(['ingame', 'menu'] as const).map((value) => ({ value, label: m.starts[value] }))}
        onChange={(start) => onEdit({ start })}
      />
      <Segmented
        label={m.platform}
        value={scenario.platform}
        options={PLATFORM_OPTIONS}
        onChange={(platform) => onEdit({ platform })}
      />
      {scenario.frameTimes ? (
        <p className="settings-note">{m.replayedDuration}</p>
      ) : (
        <NumberField
          label={m.duration}
          unit="s"
          value={scenario.duration}
          onChange={(duration) => onEdit({ duration })}
        />
      )}
      <LoadSettings scenario={scenario} onEdit={onEdit} />
      <NumberField label={m.seed} value={scenario.seed} onChange={(seed) => onEdit({ seed })} />
      <Toggle
        label={m.threaded}
        checked={threading.asked > 0}
        onChange={(on) =>
          onEdit({ cvars: { ...scenario.cvars, host_thread_mode: on ? 2 : undefined } })
        }
      />
      {threadingScripted && (
        <p className="settings-note">
          <strong>{threadingScripted}</strong>
        </p>
      )}
      {threading.reason && <p className="settings-note">{threading.reason[locale]}</p>}
      <Toggle
        label={m.twoHosts}
        checked={scenario.remoteServer !== undefined}
        onChange={(on) => onEdit(on ? { role: 'client', remoteServer: {} } : ONE_HOST)}
      />
    </fieldset>
  );
}

/** What another game's loop may do, and CS:GO's cannot. */
export function DepartureSettings({ scenario, onEdit }: SettingsProps): ReactNode {
  const m = useMessages(settingsMessages);
  return (
    <fieldset className="settings-host">
      <legend>{m.departures}</legend>
      <Toggle
        label={m.exactTickrate}
        checked={scenario.exactTickrate}
        onChange={(exactTickrate) => onEdit({ exactTickrate })}
      />
      <NumberField
        label={m.maxFrame}
        unit="s"
        value={scenario.maxFrameSeconds}
        {...LIMITS.maxFrameSeconds}
        onChange={(maxFrameSeconds) => onEdit({ maxFrameSeconds })}
      />
    </fieldset>
  );
}
