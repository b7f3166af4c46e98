import type { ReactNode } from 'react';
import type { ScenarioProps } from '../../lab/needs.tsx';
import { useLabState } from '../../lab/use-lab.ts';
import { LinkSliders, TechniqueSwitches } from '../network/link-controls.tsx';
import { Scrubber } from './scrubber.tsx';

// What Play, World, Network and Latency share.

export function GameControls(props: ScenarioProps): ReactNode {
  return (
    <div className="game-controls">
      <TechniqueSwitches {...props} />
      <LinkSliders {...props} names={['net_fakejitter', 'rate', 'cl_interp']} />
    </div>
  );
}

/** The scrubber, the lag and the loss. As the last thing in a panel, it stays in view. */
export function GameDock(props: ScenarioProps): ReactNode {
  const isLive = useLabState((state) => state.driver !== null);
  return (
    <div className="game-dock">
      {!isLive && <Scrubber trace={props.run.trace} />}
      <LinkSliders {...props} names={['net_fakelag', 'net_fakeloss']} />
    </div>
  );
}
