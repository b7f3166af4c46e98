import { useState, type ReactNode } from 'react';
import { keysOf } from '../../../base/keys.ts';
import { printable } from '../../../i18n/format.ts';
import { presetMessages } from '../../../sim/presets/messages.ts';
import { PRESETS } from '../../../sim/presets/presets.ts';
import { Select } from '../../../ui/controls/choice.tsx';
import { useMessages } from '../../../ui/locale/locale.tsx';
import { FIRST_PRESET, presetOf, presetOpening } from '../../../lab/opening.ts';
import { useLab, useLabState } from '../../../lab/use-lab.ts';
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
  );
}

export function PresetSentence(): ReactNode {
  const presets = useMessages(presetMessages);
  const current = presetOf(useLabState((state) => state.scenario));
  // The last sentence keeps its room, or the sliders would move up as soon as one is dragged.
  const [latest, setLatest] = useState(current ?? FIRST_PRESET);
  if (current && current !== latest) setLatest(current);
  return (
    <p className="lab-about" style={current ? undefined : { visibility: 'hidden' }}>
      {presets[latest].about}
    </p>
  );
}
