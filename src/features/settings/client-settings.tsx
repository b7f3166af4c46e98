import { useState, type ReactNode } from 'react';
import { keysOf } from '../../base/keys.ts';
import { isServerVariable, VARIABLES } from '../../engine/console/variables.ts';
import { ROUTINES, routineOf } from '../../sim/presets/routines.ts';
import { scenarioOfClient } from '../../sim/scenario/clients.ts';
import { LIMITS } from '../../sim/scenario/limits.ts';
import type { OtherClientInput } from '../../sim/scenario/schema.ts';
import { Button, IconButton } from '../../ui/controls/button.tsx';
import { Select } from '../../ui/controls/choice.tsx';
import { Disclosure } from '../../ui/controls/disclosure.tsx';
import { NumberField } from '../../ui/controls/typed-field.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { CostSettings } from './cost-settings.tsx';
import { settingsMessages } from './messages.ts';
import type { SettingsProps } from './settings-props.ts';
import { VariableSettings } from './variable-settings.tsx';

const NEW_CLIENT = { cvars: { net_fakelag: 25 }, inputs: ROUTINES.walks };
const QUICK_VARIABLES = { net_fakelag: 'ms', net_fakeloss: '%', fps_max: undefined };

/** The real clients beside the reader's own. */
export function ClientSettings(props: SettingsProps): ReactNode {
  const m = useMessages(settingsMessages);
  const { scenario, onEdit } = props;
  const { otherClients, costsMs } = scenario;
  const { server, serverPerPlayer, snapshot } = costsMs;
  // A server that moves to a machine of its own takes its costs along.
  const { remoteServer = { costsMs: { server, serverPerPlayer, snapshot } } } = scenario;
  const isFull = otherClients.length === LIMITS.otherClients;
  const add = (): void =>
    onEdit({ role: 'client', remoteServer, otherClients: [...otherClients, NEW_CLIENT] });
  return (
    <fieldset className="settings-wide">
      <legend>
        {m.otherClients} <span className="settings-note">{m.otherClientsAbout}</span>
      </legend>
      {otherClients.map((_, index) => (
        <Client key={index} index={index} {...props} />
      ))}
      <div className="settings-offer">
        <Button icon="plus" disabled={isFull} onClick={add}>
          {m.addClient}
        </Button>
        {isFull && <p className="settings-note">{m.clientsFull(LIMITS.otherClients + 1)}</p>}
        {!scenario.remoteServer && <p className="settings-note">{m.addsServer}</p>}
      </div>
    </fieldset>
  );
}

function Client({ scenario, onEdit, index }: SettingsProps & { index: number }): ReactNode {
  const m = useMessages(settingsMessages);
  const [isOpen, setIsOpen] = useState(false);
  const { otherClients } = scenario;
  const client = otherClients[index]!;
  const name = m.player(index + 1);
  const routine = routineOf(client.inputs) ?? 'own';

  function edit(changes: OtherClientInput, gesture?: string): void {
    const edited = otherClients.map((each) => (each === client ? { ...each, ...changes } : each));
    onEdit({ otherClients: edited }, gesture && `${name} ${gesture}`);
  }

  const more: SettingsProps = {
    scenario: { ...scenarioOfClient(scenario, client), otherClients: [] },
    isClientOnly: true,
    onEdit({ cvars, ...changes }, gesture) {
      const own = Object.entries(cvars ?? client.cvars).filter(([key]) => !isServerVariable(key));
      edit({ ...changes, cvars: Object.fromEntries(own) }, gesture);
    },
  };

  return (
    <div className="settings-client" role="group" aria-label={name}>
      <div className="settings-client-row">
        <b>{name}</b>
        <Select
          hideLabel
          label={m.routine}
          value={routine}
          options={[...new Set([...keysOf(ROUTINES), routine] as const)].map((value) => ({
            value,
            label: m.routines[value],
          }))}
          onChange={(chosen) => chosen !== 'own' && edit({ inputs: ROUTINES[chosen] })}
        />
        <IconButton
          icon="close"
          label={m.removeClient(name)}
          onClick={() => onEdit({ otherClients: otherClients.toSpliced(index, 1) })}
        />
      </div>
      <div className="settings-client-fields">
        {keysOf(QUICK_VARIABLES).map((variable) => (
          <NumberField
            key={variable}
            label={m.quickVariables[variable]}
            unit={QUICK_VARIABLES[variable]}
            min={VARIABLES[variable].min}
            max={VARIABLES[variable].max}
            value={client.cvars[variable] ?? VARIABLES[variable].initial}
            onChange={(value) => edit({ cvars: { ...client.cvars, [variable]: value } })}
          />
        ))}
      </div>
      <Disclosure summary={m.moreOfClient} onToggle={setIsOpen}>
        {isOpen && (
          <div className="settings">
            <CostSettings {...more} />
            <VariableSettings {...more} />
          </div>
        )}
      </Disclosure>
    </div>
  );
}
