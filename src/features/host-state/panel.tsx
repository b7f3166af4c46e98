import { type ReactNode } from 'react';
import { Console } from '../console/console.tsx';
import { consoleLines } from '../console/lines.ts';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { usePlayheadTime, usePlayheadValue } from '../../ui/motion/playhead.ts';
import { Statechart } from './statechart.tsx';
import { addCommand } from '../console/add-command.ts';
import { useWatchedHost } from '../../lab/host-choice.tsx';
import { labMessages } from '../../site/lab/page/messages.ts';
import { useLab, useRun } from '../../lab/use-lab.ts';

function StateAtPlayhead(): ReactNode {
  const lab = useLab();
  const host = useWatchedHost();
  const time = usePlayheadTime(lab.playhead);
  return <Statechart host={host} time={time} onCommand={(line) => void addCommand(lab, line)} />;
}

function RunConsole(): ReactNode {
  const lab = useLab();
  const locale = useLocale();
  const m = useMessages(labMessages);
  const { scenario, trace } = useRun();
  const lines = consoleLines(trace, scenario.script, locale);
  const until = usePlayheadValue(
    lab.playhead,
    (time) => lines.findLast((line) => line.time <= time)?.time ?? -1,
  );
  return (
    <div className="lab-console">
      <p className="field-label">{m.console}</p>
      <Console lines={lines} until={until} onCommand={(line) => void addCommand(lab, line)} />
    </div>
  );
}

export function StatePanel(): ReactNode {
  return (
    <div className="lab-split lab-state">
      <StateAtPlayhead />
      <RunConsole />
    </div>
  );
}
