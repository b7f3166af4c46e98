import { useMemo, type ReactNode } from 'react';
import type { LabPlace } from '../../../lab/state.ts';
import type { Scenario } from '../../../sim/scenario/schema.ts';
import { useMessages, useSiteHref } from '../../../ui/locale/locale.tsx';
import { linkFragment, packScenario } from '../../lab/sharing/link.ts';
import type { AnyFigure, FigureRun } from './define-figure.ts';
import { messages } from '../messages.ts';
import { startShareOf, timeAt, type FigurePlace } from './place.ts';

export function OpenInLab({ scenario, place }: { scenario: Scenario; place: LabPlace }): ReactNode {
  const m = useMessages(messages);
  const href = useSiteHref();
  // The place changes on every animation frame of playback.
  const packed = useMemo(() => packScenario(scenario), [scenario]);
  return (
    packed && (
      <a
        className="button button-quiet"
        href={href(`lab/${linkFragment(packed, place)}`)}
        target="_top"
      >
        {m.openInLab}
      </a>
    )
  );
}

interface LabLinkProps {
  figure: AnyFigure;
  getRun: () => FigureRun;
  place: FigurePlace;
}

/** Opens the figure's run, as the reader has set it, at the same zoom and playhead. */
export function LabLink({ figure, getRun, place }: LabLinkProps): ReactNode {
  const run = getRun();
  const steps = useMemo(() => figure.steps?.(run), [figure, run]);
  if (figure.labLink) return figure.labLink(place.moves ?? '');
  const share = place.share ?? startShareOf(figure, run);
  const playhead = (figure.playhead ?? steps) && timeAt(run, steps, share);
  return <OpenInLab scenario={run.scenario} place={{ ...run.view, playhead }} />;
}
