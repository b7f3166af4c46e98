import type { ReactNode } from 'react';
import type { HostsProps, ScenarioProps } from '../../lab/needs.tsx';
import { useLab, useRevision } from '../../lab/use-lab.ts';
import { screenOf } from '../../sim/display/presents.ts';
import { Notice } from '../../ui/controls/notice.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { usePlayheadValue } from '../../ui/motion/playhead.ts';
import { DisplayView } from '../latency/display-view.tsx';
import { DisplayControls } from './controls.tsx';
import { displayMessages } from './messages.ts';
import { ScreenReadouts, usePacing } from './pacing-view.tsx';

const REFRESHES_SHOWN = 4;

export default function ScreenPanel({ scenario, run: { trace } }: ScenarioProps): ReactNode {
  const m = useMessages(displayMessages);
  useRevision();
  if (scenario.role === 'dedicated') return <Notice>{m.dedicated}</Notice>;
  return (
    <div className="display-panel">
      {!scenario.display && <p className="display-note">{m.off}</p>}
      <DisplayControls scenario={scenario} />
      {screenOf(trace.hosts[0].process) && <Outcome trace={trace} />}
    </div>
  );
}

function Outcome({ trace }: HostsProps): ReactNode {
  const m = useMessages(displayMessages);
  const { playhead } = useLab();
  const [host] = trace.hosts;
  const screen = usePacing(host, trace.revision)?.screen;
  const { refreshHz } = screenOf(host.process)!;
  const first = usePlayheadValue(playhead, (time) => Math.max(0, Math.floor(time * refreshHz) - 1));
  return (
    <>
      {screen && <ScreenReadouts screen={screen} />}
      <div>
        <h3>{m.viewTitle}</h3>
        <DisplayView
          host={host}
          view={{ from: first / refreshHz, to: (first + REFRESHES_SHOWN) / refreshHz }}
        />
      </div>
    </>
  );
}
