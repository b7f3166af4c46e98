import { useMemo, type ReactNode } from 'react';
import type { EngineTrace, HostTrace } from '../sim/recording/host-trace.ts';
import type { Trace } from '../trace/trace.ts';
import { Segmented, Select } from '../ui/controls/choice.tsx';
import { useLocale, useMessages } from '../ui/locale/locale.tsx';
import { labMessages } from './messages.ts';
import { shownHostsOf } from './state.ts';
import { useLab, useLabState } from './use-lab.ts';
import './host-choice.css';

interface HostChoiceProps {
  trace: EngineTrace;
  label: string;
  hideLabel?: boolean;
  index: number;
  onChange: (index: number) => void;
}

/** More than these do not fit side by side. */
const MAX_SEGMENTS = 3;

/** Not shown with one host. */
export function HostChoice({
  trace,
  label,
  hideLabel = true,
  index,
  onChange,
}: HostChoiceProps): ReactNode {
  const locale = useLocale();
  if (trace.hosts.length < 2) return null;
  const options = trace.hosts.map(({ process }, value) => ({ label: process.name[locale], value }));
  const Choice = options.length > MAX_SEGMENTS ? Select : Segmented;
  return (
    <Choice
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

export function useShownHosts(trace: Trace): readonly number[] | undefined {
  const chosen = useLabState((state) => state.shownHosts);
  return useMemo(() => shownHostsOf(trace, chosen), [trace, chosen]);
}

/** The players after this one go by their number alone, so that ten fit in a row. */
const FIRST_PLAYER_INDEX = 2;

/** A box to tick for each host. The last one that is ticked stays so. */
export function ShownHostsChoice({ trace }: { trace: Trace }): ReactNode {
  const m = useMessages(labMessages);
  const locale = useLocale();
  const lab = useLab();
  const shown = useShownHosts(trace);
  if (!shown) return null;
  function toggle(index: number, on: boolean): void {
    const hosts = on ? [...shown!, index] : shown!.filter((other) => other !== index);
    if (hosts.length > 0) lab.show({ hosts });
  }
  return (
    <div className="shown-hosts" role="group" aria-label={m.shownHosts}>
      {trace.processes.map(({ name }, index) => (
        <label key={index}>
          <input
            type="checkbox"
            autoComplete="off"
            aria-label={name[locale]}
            checked={shown.includes(index)}
            onChange={(event) => toggle(index, event.target.checked)}
          />
          {index > FIRST_PLAYER_INDEX ? index - 1 : name[locale]}
        </label>
      ))}
    </div>
  );
}
