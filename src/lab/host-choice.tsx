import type { ReactNode } from 'react';
import type { EngineTrace, HostTrace } from '../sim/recording/host-trace.ts';
import { Segmented } from '../ui/controls/choice.tsx';
import { useMessages } from '../ui/locale/locale.tsx';
import { labMessages } from './messages.ts';
import { useLab, useLabState } from './use-lab.ts';

interface HostChoiceProps {
  trace: EngineTrace;
  label: string;
  hideLabel?: boolean;
  index: number;
  onChange: (index: number) => void;
}

/** Shown only with two hosts. */
export function HostChoice({
  trace,
  label,
  hideLabel = true,
  index,
  onChange,
}: HostChoiceProps): ReactNode {
  const m = useMessages(labMessages);
  if (trace.hosts.length < 2) return null;
  const options = m.hosts.map((name, value) => ({ label: name, value }));
  return (
    <Segmented
      hideLabel={hideLabel}
      label={label}
      value={index}
      options={options}
      onChange={onChange}
    />
  );
}

/** The host that the inspector and the statechart show. */
export function useWatchedHost({ hosts }: EngineTrace): HostTrace {
  return hosts[useLabState((state) => state.watchedHost)] ?? hosts[0];
}

/** The inspected host, and a panel's copy of the control that changes it. */
export function useHostChoice(trace: EngineTrace): [index: number, control: ReactNode] {
  const m = useMessages(labMessages);
  const lab = useLab();
  const index = trace.hosts.indexOf(useWatchedHost(trace));
  return [
    index,
    <HostChoice
      key="host"
      trace={trace}
      label={m.host}
      index={index}
      onChange={(host) => lab.show({ host })}
    />,
  ];
}
