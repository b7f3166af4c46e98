import { useState, type ReactNode } from 'react';
import { InputError } from '../src/i18n/input-error.ts';
import { parseScenario } from '../src/sim/scenario/parse.ts';
import type { Scenario, ScenarioInput } from '../src/sim/scenario/schema.ts';
import { Notice } from '../src/ui/controls/notice.tsx';
import { useLocale } from '../src/ui/locale/locale.tsx';

interface EditedScenarioProps {
  initial: ScenarioInput;
  children: (scenario: Scenario, replace: (make: () => unknown) => boolean) => ReactNode;
}

/** Holds a scenario for the stories of the views that edit one, and shows why an edit is refused. */
export function EditedScenario({ initial, children }: EditedScenarioProps): ReactNode {
  const locale = useLocale();
  const [scenario, setScenario] = useState(() => parseScenario(initial));
  const [fault, setFault] = useState<InputError>();

  function replace(make: () => unknown): boolean {
    try {
      setScenario(parseScenario(make()));
      setFault(undefined);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFault(error);
      return false;
    }
  }

  return (
    <div style={{ display: 'grid', gap: '1.5rem' }}>
      {children(scenario, replace)}
      {fault && <Notice tone="error">{fault.text[locale]}</Notice>}
    </div>
  );
}
