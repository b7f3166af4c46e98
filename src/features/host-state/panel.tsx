import type { ReactNode } from 'react';
import { Console, consoleLines } from '../console/console.tsx';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { usePlayheadTime, usePlayheadValue } from '../../ui/motion/playhead.ts';
import { Statechart } from './statechart.tsx';
import { addCommand } from '../console/add-command.ts';
import { useWatchedHost } from '../../lab/host-choice.tsx';
import { WithScenario, useHas, type HostsProps, type ScenarioProps } from '../../lab/needs.tsx';
import { consoleViewMessages } from '../console/messages.ts';
import { useLab, useRevision } from '../../lab/use-lab.ts';

function StateAtPlayhead({ trace }: HostsProps): ReactNode {
  const lab = useLab();
  const host = useWatchedHost(trace);
  useRevision();
  const time = usePlayheadTime(lab.playhead);
  const onCommand = (line: string): void => void addCommand(lab, line);
  return (
    <Statechart host={host} time={time} onCommand={useHas().scenario ? onCommand : undefined} />
  );
}

function RunConsole({ run: { scenario, trace } }: ScenarioProps): ReactNode {
  const lab = useLab();
  const locale = useLocale();
  const m = useMessages(consoleViewMessages);
  useRevision();
  const lines = consoleLines(trace, scenario.script, locale);
  const until = usePlayheadValue(
    lab.playhead,
    (time) => lines.findLast((line) => line.time <= time)?.time ?? -1,
  );
  return (
    <div className="lab-console">
      <p className="field-label">{m.title}</p>
      <Console lines={lines} until={until} onCommand={(line) => void addCommand(lab, line)} />
    </div>
  );
}

export function StatePanel({ trace }: HostsProps): ReactNode {
  return (
    <div className="lab-split lab-state">
      <StateAtPlayhead trace={trace} />
      <WithScenario Content={RunConsole} />
    </div>
  );
}
