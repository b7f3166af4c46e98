import type { ReactNode } from 'react';
import type { ScenarioProps } from '../../lab/needs.tsx';
import { useLab, useLabState, useRevision } from '../../lab/use-lab.ts';
import { usePlayheadValue } from '../../ui/motion/playhead.ts';
import { useVariables } from '../console/use-variables.ts';
import { DiagnoseLink } from '../diagnosis/diagnose-link.tsx';
import { LoadSettings } from '../settings/load-settings.tsx';
import { GameDock } from '../world/game-controls.tsx';
import { LinkSliders } from './link-controls.tsx';
import { NetGraphAtPlayhead } from './net-graph-at-playhead.tsx';

/** `net_graph`, in sight together with what moves its numbers. */
export default function NetworkPanel(props: ScenarioProps): ReactNode {
  const { trace } = props.run;
  const variables = useVariables(props);
  const isLive = useLabState((state) => state.driver !== null);
  const isAtEnd = usePlayheadValue(useLab().playhead, (time) => time >= trace.endTime);
  useRevision();
  return (
    <div className="game-panel">
      <NetGraphAtPlayhead trace={trace} playing={isLive && isAtEnd} />
      <div className="game-controls">
        <LinkSliders {...props} names={['rate']} />
        <div className="game-row">
          <LoadSettings {...variables} />
        </div>
      </div>
      <p className="game-note">
        <DiagnoseLink />
      </p>
      <GameDock {...props} />
    </div>
  );
}
