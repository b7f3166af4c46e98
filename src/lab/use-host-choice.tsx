import { useState, type ReactNode } from 'react';
import type { EngineTrace } from '../sim/recording/host-trace.ts';
import { Segmented } from '../ui/controls/choice.tsx';
import { useMessages } from '../ui/locale/locale.tsx';
import { messages } from '../features/statistics/messages.ts';

/** Which host to look at, and the control that changes it. With one host there is no control. */
export function useHostChoice({ hosts }: EngineTrace): [index: number, control: ReactNode] {
  const m = useMessages(messages);
  const [index, setIndex] = useState(0);
  if (hosts.length === 1) return [0, null];
  const options = m.hosts.map((label, value) => ({ label, value }));
  return [
    index,
    <Segmented
      key="host"
      label={m.host}
      hideLabel
      value={index}
      options={options}
      onChange={setIndex}
    />,
  ];
}
