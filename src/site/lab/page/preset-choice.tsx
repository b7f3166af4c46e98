import { useState, type ReactNode } from 'react';
import { keysOf } from '../../../base/keys.ts';
import { printable, quote } from '../../../i18n/format.ts';
import { presetMessages } from '../../../sim/presets/messages.ts';
import { PRESETS } from '../../../sim/presets/presets.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Select } from '../../../ui/controls/choice.tsx';
import { useMessages } from '../../../ui/locale/locale.tsx';
import { FIRST_PRESET, presetOf, presetOpening } from '../../../lab/opening.ts';
import { isTraceFile, scenarioOf } from '../../../lab/state.ts';
import { useLab, useLabState } from '../../../lab/use-lab.ts';
import { pageMessages } from '../messages.ts';

export function PresetChoice(): ReactNode {
  const lab = useLab();
  const m = useMessages(pageMessages);
  const presets = useMessages(presetMessages);
  const source = useLabState((state) => state.source);
  const current = isTraceFile(source) ? undefined : presetOf(source);
  const ownName = isTraceFile(source) ? source.name : source.title || m.ownScenario;
  const own = { value: 'own' as const, label: printable(ownName) };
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

export function CloseTrace(): ReactNode {
  const lab = useLab();
  const m = useMessages(pageMessages);
  if (useLabState(scenarioOf)) return null;
  return <Button onClick={() => lab.closeTrace()}>{m.closeTrace}</Button>;
}

export function PresetSentence(): ReactNode {
  const presets = useMessages(presetMessages);
  const m = useMessages(pageMessages);
  const source = useLabState((state) => state.source);
  const current = isTraceFile(source) ? undefined : presetOf(source);
  // The last sentence keeps its room, or the sliders would move up as soon as one is dragged.
  const [latest, setLatest] = useState(current ?? FIRST_PRESET);
  if (current && current !== latest) setLatest(current);
  if (isTraceFile(source) && source.isLive) return null;
  if (isTraceFile(source)) return <p className="lab-about">{m.aboutTrace(quote(source.name))}</p>;
  return (
    <p className="lab-about" style={current ? undefined : { visibility: 'hidden' }}>
      {presets[latest].about}
    </p>
  );
}
