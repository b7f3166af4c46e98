import type { ReactNode } from 'react';
import { keysOf } from '../../../base/keys.ts';
import { revealPanel } from '../../../lab/scroll-to-part.ts';
import { useLab, useLabState } from '../../../lab/use-lab.ts';
import { enterWay, wayOf } from '../../../lab/ways.ts';
import { Segmented } from '../../../ui/controls/choice.tsx';
import { useMessages } from '../../../ui/locale/locale.tsx';
import { pageMessages } from '../messages.ts';

export function WayChoice(): ReactNode {
  const lab = useLab();
  const m = useMessages(pageMessages);
  return (
    <div className="lab-ways">
      <Segmented
        hideLabel
        label={m.wayIn}
        value={useLabState(wayOf)}
        options={keysOf(m.ways).map((value) => ({ value, label: m.ways[value] }))}
        onChange={(way) => {
          enterWay(lab, way);
          if (way !== 'explore') revealPanel();
        }}
      />
    </div>
  );
}
