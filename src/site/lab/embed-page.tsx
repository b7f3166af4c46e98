import { useRef, useState, type ReactNode } from 'react';
import { quote } from '../../i18n/format.ts';
import { Notice } from '../../ui/controls/notice.tsx';
import { useMessages, useSiteHref } from '../../ui/locale/locale.tsx';
import { PlaybackControls } from '../../timeline/playback/playback-controls.tsx';
import { usePlayback } from '../../timeline/playback/playback.ts';
import { LabNotice } from './page/lab-notice.tsx';
import { LabSliders } from './page/lab-sliders.tsx';
import { LabTimeline } from './page/lab-timeline.tsx';
import { pageMessages } from './messages.ts';
import { PanelFrame } from './page/panel-frame.tsx';
import { LabInspector, LabSummary } from './page/readouts.tsx';
import { RunProgress } from './page/run-progress.tsx';
import { PANELS } from './panels.ts';
import { LabProvider } from './lab-provider.tsx';
import type { LabPart } from '../../lab/needs.tsx';
import type { TimelineHandle } from '../../timeline/options.ts';
import { useLab, useLabState, useRevision } from '../../lab/use-lab.ts';
import { linkFragment, packScenario } from './sharing/link.ts';
import './embed-page.css';

function SlidersAndTimeline(): ReactNode {
  const timeline = useRef<TimelineHandle>(null);
  return (
    <>
      <LabSliders timeline={timeline} />
      <LabTimeline ref={timeline} />
    </>
  );
}

/** The parts of the lab that are not panels. */
const VIEWS = new Map<string, LabPart>([
  ['timeline', { needs: 'scenario', Content: SlidersAndTimeline }],
  ['inspector', { needs: 'hosts', Content: LabInspector }],
  ['summary', { needs: 'hosts', Content: LabSummary }],
]);

/** Without the timeline, these would have nothing to move their playhead. */
const FOLLOW_THE_PLAYHEAD = ['inspector', 'state', 'world'];

function LonePlaybackControls(): ReactNode {
  const { playhead } = useLab();
  const { trace } = useLabState((state) => state.run);
  useRevision();
  return (
    <PlaybackControls
      trace={trace}
      playhead={playhead}
      playback={usePlayback({ trace, playhead })}
    />
  );
}

function LabLink(): ReactNode {
  const lab = useLab();
  const m = useMessages(pageMessages);
  const href = useSiteHref();
  const address = (): string => {
    const { scenario, place, pinnedScenario: pinned } = lab;
    const packed = scenario && packScenario(scenario);
    return href(`lab/${packed ? linkFragment(packed, place, pinned && packScenario(pinned)) : ''}`);
  };
  // Made again on use, so that it leads to what the reader has changed.
  const refresh = ({ currentTarget }: { currentTarget: HTMLAnchorElement }): void => {
    currentTarget.href = address();
  };
  return (
    <a href={address()} target="_blank" rel="noreferrer" onPointerDown={refresh} onClick={refresh}>
      {m.openInLab}
    </a>
  );
}

function EmbeddedView(): ReactNode {
  const m = useMessages(pageMessages);
  const panel = useLabState((state) => state.panel);
  const part = VIEWS.get(panel) ?? PANELS.find(({ id }) => id === panel);
  return (
    <>
      {FOLLOW_THE_PLAYHEAD.includes(panel) && <LonePlaybackControls />}
      {part ? (
        <PanelFrame key={panel} part={part} />
      ) : (
        <Notice tone="error">{m.noSuchView(quote(panel))}</Notice>
      )}
      <div className="lab-embed-foot">
        <RunProgress />
        <LabLink />
      </div>
    </>
  );
}

/** It shows nothing until its address is read: any picture before that would be of another run. */
export default function EmbedPage(): ReactNode {
  const m = useMessages(pageMessages);
  const [isOpened, setIsOpened] = useState(false);
  return (
    <LabProvider firstPanel="timeline" writesAddress={false} onOpened={setIsOpened}>
      <div className="lab lab-embed">
        <h1 className="visually-hidden">{m.embedTitle}</h1>
        <h2 className="visually-hidden">{m.panels}</h2>
        <LabNotice />
        {isOpened && <EmbeddedView />}
      </div>
    </LabProvider>
  );
}
