import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/button.tsx';
import { download } from '../../../ui/controls/download.ts';
import { useMessages } from '../../../ui/locale/locale.tsx';
import { standaloneSvg } from '../../../ui/theme/standalone-svg.ts';
import { svgToPng } from '../../../ui/theme/svg-to-png.ts';
import { embedCode } from '../../layout/embed-code.ts';
import { embedQuery } from './embed-query.ts';
import { useFigurePlace } from './figure-state.tsx';
import type { AnyFigure, FigureRun } from './define-figure.ts';
import { messages } from '../messages.ts';

/** In a narrower column the caption wraps, and the link to the lab drops below it. */
const SPARE_PIXELS = 64;

interface SharePanelProps {
  figure: AnyFigure;
  getRun: () => FigureRun;
  /** The figure's height on this page, without this panel. */
  heightPixels: number;
}

export function SharePanel({ figure, getRun, heightPixels }: SharePanelProps): ReactNode {
  const [place] = useFigurePlace(figure);
  const m = useMessages(messages);
  const address = location.origin + location.pathname + embedQuery(figure, getRun(), place);
  const code = embedCode(address, document.title, heightPixels + SPARE_PIXELS);

  function picture(): string {
    return standaloneSvg(document.querySelector(`#${CSS.escape(figure.id)} .figure-picture`)!);
  }

  return (
    <div className="figure-share">
      <Button
        icon="download"
        onClick={() => void svgToPng(picture()).then((png) => download(`${figure.id}.png`, png))}
      >
        {m.saveAs('PNG')}
      </Button>
      <Button
        icon="download"
        onClick={() => download(`${figure.id}.svg`, picture(), 'image/svg+xml')}
      >
        {m.saveAs('SVG')}
      </Button>
      <label>
        {m.embedCode}
        <input type="text" readOnly value={code} onFocus={(event) => event.target.select()} />
      </label>
    </div>
  );
}
