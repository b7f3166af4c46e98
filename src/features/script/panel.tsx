import type { ReactNode } from 'react';
import { readScenario } from '../../formats/scenario/file.ts';
import { Notice } from '../../ui/controls/notice.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { playMessages } from '../play/messages.ts';
import type { Cue } from './cue-row.tsx';
import { JsonEditor } from './json-editor.tsx';
import { ScriptEditor } from './script-editor.tsx';
import { scriptTime } from '../console/add-command.ts';
import { dueTime } from '../console/variable-changes.ts';
import type { ScenarioProps } from '../../lab/needs.tsx';
import { useLab, useRunStatus } from '../../lab/use-lab.ts';

export default function ScriptPanel({ scenario, run }: ScenarioProps): ReactNode {
  const { trace } = run;
  const lab = useLab();
  const playing = useRunStatus() === 'driven';
  const m = useMessages(playMessages);

  function show(cue: Cue): void {
    lab.show({ playhead: Math.min(dueTime(trace, cue), trace.endTime) });
  }

  function apply(text: string, frameTimes: number[] | undefined): boolean {
    try {
      return lab.open({ frameTimes, ...readScenario(text) });
    } catch (error) {
      lab.report(error);
      return false;
    }
  }

  if (playing) return <Notice tone="info">{m.stopToEdit}</Notice>;
  return (
    <div className="lab-split">
      <ScriptEditor
        script={scenario.script}
        events={scenario.events}
        trace={run.scenario === scenario && trace.complete ? trace : undefined}
        now={() => scriptTime(lab)}
        onChange={(cues) => lab.edit(cues)}
        onShow={show}
      />
      <JsonEditor scenario={scenario} onApply={apply} />
    </div>
  );
}
