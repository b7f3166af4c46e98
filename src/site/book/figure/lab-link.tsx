import type { ReactNode } from 'react';
import { useMessages, useSiteHref } from '../../../ui/locale/locale.tsx';
import { labLink } from '../../lab/sharing/link.ts';
import type { AnyFigure, FigureRun } from './define-figure.ts';
import { messages } from '../messages.ts';

/** Opens the figure's run, as the reader has set it, at the same zoom. */
export function LabLink({
  figure,
  getRun,
}: {
  figure: AnyFigure;
  getRun: () => FigureRun;
}): ReactNode {
  const m = useMessages(messages);
  const href = useSiteHref();
  const { scenario, view } = getRun();
  const link = labLink(scenario, { ...view, playhead: figure.playhead?.start });
  return (
    link && (
      <a className="button button-quiet" href={href(link)} target="_top">
        {m.openInLab}
      </a>
    )
  );
}
