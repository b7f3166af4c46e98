import { useMemo, useState, type ReactNode } from 'react';
import type { LabPlace } from '../../../lab/state.ts';
import type { Scenario } from '../../../sim/scenario/schema.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { useMessages, useSiteHref } from '../../../ui/locale/locale.tsx';
import { linkFragment, packScenario } from '../../lab/sharing/link.ts';
import type { AnyFigure, FigureRun } from './define-figure.ts';
import { useFromPlace } from './figure-state.tsx';
import { messages } from '../messages.ts';
import { heldShare, startShareOf, timeAt, type LivePlay } from './place.ts';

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

/** The reader's own play grows at every refresh, so it is packed only when it is asked for. */
function OpenRecording({ live }: { live: LivePlay }): ReactNode {
  const m = useMessages(messages);
  const href = useSiteHref();
  const [isTooLong, setTooLong] = useState(false);

  function openLab(): void {
    const packed = packScenario(live.recording());
    setTooLong(!packed);
    const place = { ...live.view, playhead: live.time };
    if (packed) window.open(href(`lab/${linkFragment(packed, place)}`), '_top');
  }

  return isTooLong ? (
    <output>{m.playTooLong}</output>
  ) : (
    <Button variant="quiet" className="figure-lab-link" onClick={openLab}>
      {m.openPlayInLab}
    </Button>
  );
}

interface LabLinkProps {
  figure: AnyFigure;
  getRun: () => FigureRun;
}

/** Opens the figure's run, as the reader has set it, at the same zoom and playhead. */
export function LabLink({ figure, getRun }: LabLinkProps): ReactNode {
  const moves = useFromPlace(figure, (place) => place.moves ?? '');
  const live = useFromPlace(figure, (place) => place.live);
  const held = useFromPlace(figure, (place) => heldShare(figure, place));
  const run = getRun();
  const steps = useMemo(() => figure.steps?.(run), [figure, run]);
  if (figure.labLink) return figure.labLink(moves);
  if (live) return <OpenRecording live={live} />;
  const share = held ?? startShareOf(figure, run);
  const playhead = (figure.playhead ?? steps) && timeAt(run, steps, share);
  return <OpenInLab scenario={run.scenario} place={{ ...run.view, playhead }} />;
}
