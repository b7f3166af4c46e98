import type { ReactNode } from 'react';
import { explainConfig, withConfig } from '../../formats/config/apply-config.ts';
import type { PlayerConfig } from '../../formats/config/config.ts';
import { localize } from '../../i18n/catalogue.ts';
import type { ScenarioProps } from '../../lab/needs.tsx';
import { Button } from '../../ui/controls/button.tsx';
import { Notice } from '../../ui/controls/notice.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { useVariables } from '../console/use-variables.ts';
import { ConfigResult } from './config-result.tsx';
import { messages } from './messages.ts';

/** What a config asked for, beside what is in force at the playhead. */
export function ConfigInForce({
  config,
  ...props
}: ScenarioProps & { config: PlayerConfig }): ReactNode {
  const m = useMessages(messages);
  const { scenario, onEdit } = useVariables(props);
  const inForce = explainConfig(scenario, config);
  const applied = inForce.map((setting, index) => {
    const { name, value } = config.settings[index]!;
    if (setting.asked === value) return setting;
    const isScripted = name !== 'tickrate' && scenario.cvars[name] !== props.scenario.cvars[name];
    const why = isScripted ? 'scriptSets' : 'scenarioHas';
    return {
      ...setting,
      asked: value,
      reason: localize(messages, (say) => say[why](setting.asked)),
    };
  });

  function applyAgain(): void {
    const { tickrate, cvars } = withConfig(scenario, config);
    onEdit({ tickrate, cvars });
  }

  return (
    <>
      {applied.some(({ asked }, index) => asked !== inForce[index]!.asked) && (
        <Notice tone="warning">
          <div className="config-actions">
            {m.notInForce}
            <Button onClick={applyAgain}>{m.applyAgain}</Button>
          </div>
        </Notice>
      )}
      <ConfigResult applied={applied} ignored={config.ignored} notes={config.notes} />
    </>
  );
}
