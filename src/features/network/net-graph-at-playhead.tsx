import type { ReactNode } from 'react';
import type { HostsProps } from '../../lab/needs.tsx';
import { useLab } from '../../lab/use-lab.ts';
import { usePlayheadValue } from '../../ui/motion/playhead.ts';
import { netGraphAt } from './net-graph-reading.ts';
import { NetGraph } from './net-graph.tsx';

export function NetGraphAtPlayhead(props: HostsProps & { playing: boolean }): ReactNode {
  const { playhead } = useLab();
  // During play this updates only when the run is refreshed, which is slow enough to read.
  usePlayheadValue(playhead, (time) => props.playing || time);
  return <NetGraph reading={netGraphAt(props.trace, playhead.get())} />;
}
