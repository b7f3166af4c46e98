import type { ReactNode } from 'react';
import type { HostTrace } from '../sim/recording/host-trace.ts';
import { Segmented } from '../ui/controls/choice.tsx';
import { useMessages } from '../ui/locale/locale.tsx';
import { useLab, useLabState, useRun } from './use-lab.ts';
import { labMessages } from '../site/lab/page/messages.ts';

/** The host that the inspector and the statechart speak of. */
export function useWatchedHost(): HostTrace {
  const { hosts } = useRun().trace;
  return hosts[useLabState((state) => state.watchedHost)] ?? hosts[0];
}

/** Shown only with two hosts. */
export function HostChoice(): ReactNode {
  const lab = useLab();
  const m = useMessages(labMessages);
  const watched = useLabState((state) => state.watchedHost);
  if (useLabState((state) => state.run.trace.hosts.length) < 2) return null;
  return (
    <Segmented
      hideLabel
      label={m.host}
      value={watched}
      options={m.hosts.map((label, value) => ({ value, label }))}
      onChange={(index) => lab.watch(index)}
    />
  );
}
