import type { ReactNode } from 'react';
import { Console, consoleLines } from '../console/console.tsx';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { usePlayheadTime, usePlayheadValue } from '../../ui/motion/playhead.ts';
import { Statechart } from './statechart.tsx';
import { isLitByMap } from './map-request.ts';
import { addCommand } from '../console/add-command.ts';
import { HostChoice, useWatchedHost } from '../../lab/host-choice.tsx';
import { WithScenario, type HostsProps, type ScenarioProps } from '../../lab/needs.tsx';
import { commandMessages, consoleViewMessages } from '../console/messages.ts';
import { useLab, useLabState, useRevision } from '../../lab/use-lab.ts';

function StateAtPlayhead({ trace }: HostsProps): ReactNode {
  const lab = useLab();
  const m = useMessages(commandMessages);
  const host = useWatchedHost(trace);
  const script = useLabState(({ run }) => run.scenario?.script);
  useRevision();
  const time = usePlayheadTime(lab.playhead);
  const onCommand = (line: string): void => void addCommand(lab, line);
  return (
    <div className="lab-statechart">
      <HostChoice
        trace={trace}
        label={m.chartOf}
        hideLabel={false}
        index={trace.hosts.indexOf(host)}
        onChange={(index) => lab.show({ host: index })}
      />
      <Statechart host={host} time={time} onCommand={script && onCommand} />
      {script && isLitByMap(trace, host, script, time) && <p>{m.mapChangesLevel}</p>}
    </div>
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
