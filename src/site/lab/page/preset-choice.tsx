import type { ReactNode } from 'react';
import { keysOf } from '../../../engine/events/ids.ts';
import { printable } from '../../../i18n/format.ts';
import { presetMessages } from '../../../scenario/presets/messages.ts';
import { PRESETS } from '../../../scenario/presets/presets.ts';
import { Select } from '../../../views/controls/choice.tsx';
import { useMessages } from '../../../views/locale/locale.tsx';
import { presetOf, presetOpening } from '../session/opening.ts';
import { useLab, useLabState } from '../session/use-lab.ts';
import { labMessages } from './messages.ts';

export function PresetChoice(): ReactNode {
  const lab = useLab();
  const m = useMessages(labMessages);
  const presets = useMessages(presetMessages);
  const scenario = useLabState((state) => state.scenario);
  const current = presetOf(scenario);
  const own = { value: 'own' as const, label: printable(scenario.title || m.ownScenario) };
  const options = keysOf(PRESETS).map((value) => ({ value, label: presets[value].name }));
  return (
    <>
      <Select
        hideLabel
        label={m.preset}
        value={current ?? own.value}
        options={current ? options : [...options, own]}
        onChange={(name) => {
          if (name === own.value) return;
          const { scenario: preset, place } = presetOpening(name);
          lab.open(preset, place);
        }}
      />
      {current && <p className="lab-about">{presets[current].about}</p>}
    </>
  );
}
