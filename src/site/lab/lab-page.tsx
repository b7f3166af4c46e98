import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { FileDrop } from '../../ui/controls/file-picker.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { LabNotice } from './page/lab-notice.tsx';
import { LabSliders } from './page/lab-sliders.tsx';
import { LabTimeline } from './page/lab-timeline.tsx';
import { pageMessages } from './messages.ts';
import { lazyPanel, PanelFrame } from './page/panel-frame.tsx';
import { PanelTabs } from './page/panel-tabs.tsx';
import { Panes } from './page/panes.tsx';
import { LabFinder } from './page/lab-finder.tsx';
import { WayChoice } from './page/way-choice.tsx';
import { CloseTrace, PresetChoice, PresetSentence } from './page/preset-choice.tsx';
import { LabInspector, LabSummary } from './page/readouts.tsx';
import { RunProgress } from './page/run-progress.tsx';
import { StrayDrops } from './page/stray-drops.tsx';
import { Toolbar } from './page/toolbar.tsx';
import { LabProvider } from './lab-provider.tsx';
import { FIRST_PANEL } from '../../lab/opening.ts';
import { WithHosts } from '../../lab/needs.tsx';
import { useLab } from '../../lab/use-lab.ts';
import { openFiles } from './sharing/open.ts';
import type { TimelineHandle } from '../../timeline/options.ts';
import './lab-page.css';

const WATCH_BAR = {
  needs: 'nothing',
  Content: lazyPanel(() => import('../../features/own-game/watch-bar.tsx')),
} as const;

function Workbench({ watchesGame }: { watchesGame: boolean }): ReactNode {
  const lab = useLab();
  const m = useMessages(pageMessages);
  const picture = useRef<TimelineHandle>(null);
  useEffect(() => {
    // It shows how to connect, and gives way to the profile once the game's trace has come.
    if (watchesGame) lab.show({ panel: 'game' });
  }, [lab, watchesGame]);
  return (
    <FileDrop hint={m.dropHint} onFiles={(files) => openFiles(lab, files)}>
      <div className="lab lab-workbench">
        <div className="lab-head">
          <h1 className="visually-hidden">{m.lab}</h1>
          <WayChoice />
          <PresetChoice />
          <CloseTrace />
          <div className="lab-status">
            <PresetSentence />
            <RunProgress />
          </div>
          <Toolbar picture={picture} />
        </div>
        {watchesGame && <PanelFrame part={WATCH_BAR} />}
        <LabNotice />
        <noscript>{m.needsScript}</noscript>
        <Panes frame={<WithHosts Content={LabInspector} />} side={<PanelTabs />}>
          <LabSliders timeline={picture} />
          <LabTimeline ref={picture} />
        </Panes>
        <div className="lab-foot">
          <LabSummary />
          <LabFinder />
        </div>
      </div>
    </FileDrop>
  );
}

export default function LabPage(): ReactNode {
  const [watchesGame, setWatchesGame] = useState(false);
  // After the fragment has been read, which would otherwise replace the game's trace.
  const onOpened = useCallback(
    () => setWatchesGame(new URLSearchParams(location.search).has('live')),
    [],
  );
  return (
    <LabProvider firstPanel={FIRST_PANEL} writesAddress onOpened={onOpened}>
      <StrayDrops />
      <Workbench watchesGame={watchesGame} />
    </LabProvider>
  );
}
