import { useMemo, type ReactNode } from 'react';
import { formatDuration } from '../../../i18n/format.ts';
import { summarize } from '../../../sim/recording/summary.ts';
import { CallStack } from '../../../features/inspector/call-stack.tsx';
import { Inspector } from '../../../features/inspector/inspector.tsx';
import { useLocale, useMessages } from '../../../ui/locale/locale.tsx';
import { SummaryView } from '../../../features/loop/summary.tsx';
import { useLab, useLabState, useRun } from '../../../lab/use-lab.ts';
import { HostChoice, useWatchedHost } from '../../../lab/host-choice.tsx';
import { labMessages } from './messages.ts';

export function LabInspector(): ReactNode {
  const m = useMessages(labMessages);
  const { playhead } = useLab();
  const host = useWatchedHost();
  const { timing } = useRun().trace;
  return (
    <section className="lab-inspector" aria-label={m.views.inspector}>
      <HostChoice />
      <Inspector host={host} playhead={playhead} timing={timing} />
      <CallStack host={host} playhead={playhead} />
    </section>
  );
}

/** Beside the sliders, so that what a drag changes can be read without scrolling to the panel. */
function PinnedSummary(): ReactNode {
  const locale = useLocale();
  const pinned = useLabState((state) => state.pinned);
  const summary = useMemo(() => pinned && summarize(pinned.trace.hosts[0]), [pinned]);
  if (!pinned || !summary) return null;
  return (
    <>
      <p>{pinned.label[locale]}</p>
      <SummaryView summary={summary} />
    </>
  );
}

export function LabSummary(): ReactNode {
  const m = useMessages(labMessages);
  const summary = useLabState((state) => state.summary);
  const isWhole = useLabState((state) => state.summary === state.lastGood.summary);
  return (
    <section className="lab-summary" aria-label={m.views.summary}>
      <p>
        {(isWhole ? m.wholeRun : m.soFar)(formatDuration(Number(summary.wallTime.toPrecision(3))))}
      </p>
      <SummaryView summary={summary} />
      <PinnedSummary />
    </section>
  );
}
