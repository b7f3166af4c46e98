import { useCallback, type ReactNode } from 'react';
import { STAGES } from '../../base/stages.ts';
import { formatDuration } from '../../i18n/format.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { stageTimes } from '../../trace/stage-times.ts';
import { useJob } from '../../ui/jobs/use-job.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { stageNames } from '../../ui/theme/messages.ts';
import { messages } from './messages.ts';
import { ShareBars } from './share-bars.tsx';

interface TimeByStageProps {
  host: HostTrace;
  revision: number;
  from: number;
  to: number;
}

export function TimeByStage({ host, revision, from, to }: TimeByStageProps): ReactNode {
  const [m, names] = [useMessages(messages), useMessages(stageNames)];
  const ask = useCallback(
    function* () {
      // A growing trace is cut where it ends now, or deeper lanes would be read further than their parents.
      const until = Math.min(
        to,
        host.threads.main.lanes[0]?.columns.end.at(host.threads.main.lanes[0].length - 1) ?? to,
      );
      const main = yield* stageTimes(host.threads.main, from, until);
      return { main, worker: yield* stageTimes(host.threads.worker, from, until) };
    },
    [host, from, to],
  );
  const { result, busy } = useJob(ask, revision);
  if (!result)
    return (
      <p className="statistics-note" aria-busy>
        {m.counting}
      </p>
    );
  const threads = (['main', 'worker'] as const)
    .map((thread) => ({ thread, stages: STAGES.filter((stage) => result[thread][stage] > 0) }))
    .filter(({ stages }) => stages.length > 0);
  return (
    <div aria-busy={busy}>
      {threads.map(({ thread, stages }) => (
        <ShareBars
          key={thread}
          caption={m.threads[thread]}
          showCaption={threads.length > 1}
          format={formatDuration}
          rows={stages.map((stage) => ({
            label: names[stage],
            value: result[thread][stage],
            colour: `stage-${stage}`,
          }))}
        />
      ))}
    </div>
  );
}
