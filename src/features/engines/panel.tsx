import { useState, type ReactNode } from 'react';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { EnginesView } from './engines-view.tsx';
import type { HostsProps } from '../../lab/needs.tsx';
import { useRevision } from '../../lab/use-lab.ts';

export default function EnginesPanel({ trace }: HostsProps): ReactNode {
  useRevision();
  // The last finished run stays on show while the next is computed or played.
  const [host, setHost] = useState<HostTrace>();
  if (trace.complete && trace.hosts[0] !== host) setHost(trace.hosts[0]);
  return <EnginesView host={host} />;
}
