import './settings.css';
import type { ReactNode } from 'react';
import { LOAD_COSTS_MS } from '../../sim/presets/load-costs.ts';
import { LIMITS } from '../../sim/scenario/limits.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { describeIgnoredFields } from '../../sim/settings/scenario-warnings.ts';
import { Button } from '../../ui/controls/button.tsx';
import { NumberField } from '../../ui/controls/typed-field.tsx';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { settingsMessages } from './messages.ts';
import type { SettingsProps } from './settings-props.ts';

/** Only a dedicated server reads `clients`. */
const takesPlayers = ({ role, remoteServer }: Scenario): boolean =>
  role === 'dedicated' || remoteServer !== undefined;

/** How many the server has to run, and which of the scenario's fields its role ignores. */
export function LoadSettings({ scenario, onEdit }: SettingsProps): ReactNode {
  const m = useMessages(settingsMessages);
  const locale = useLocale();
  const realClients = scenario.remoteServer ? 1 + scenario.otherClients.length : 0;
  return (
    <>
      {takesPlayers(scenario) && (
        <NumberField
          label={m.clients}
          value={Math.max(scenario.clients, realClients)}
          min={realClients}
          max={LIMITS.clients}
          onChange={(clients) => onEdit({ clients })}
        />
      )}
      <NumberField
        label={m.bots}
        value={scenario.bots}
        min={0}
        max={LIMITS.bots}
        onChange={(bots) => onEdit({ bots })}
      />
      {describeIgnoredFields(scenario.role, scenario).map((text) => (
        <p key={text.en} className="settings-note">
          {text[locale]}
        </p>
      ))}
      <FreePlayersNote scenario={scenario} onEdit={onEdit} />
    </>
  );
}

/** Says why a change of players leaves the server's work as it was. */
function FreePlayersNote({ scenario, onEdit }: SettingsProps): ReactNode {
  const m = useMessages(settingsMessages);
  const { clients, bots, otherClients, remoteServer, role } = scenario;
  const { costsMs } = remoteServer ?? scenario;
  const isCrowded = (takesPlayers(scenario) && clients > 1) || bots > 0 || otherClients.length > 0;
  const hasServer = role !== 'client' || remoteServer;
  if (!isCrowded || !hasServer || costsMs.serverPerPlayer + costsMs.snapshot > 0) return null;
  const changed = { costsMs: { ...costsMs, ...LOAD_COSTS_MS } };
  return (
    <div className="settings-offer">
      <p className="settings-note">{m.playersAreFree}</p>
      <Button
        onClick={() =>
          onEdit(remoteServer ? { remoteServer: { ...remoteServer, ...changed } } : changed)
        }
      >
        {m.chargePlayers}
      </Button>
    </div>
  );
}
