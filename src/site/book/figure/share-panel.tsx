import type { ReactNode } from 'react';
import { Button } from '../../../views/controls/button.tsx';
import { download } from '../../../views/controls/download.ts';
import { useMessages } from '../../../views/locale/locale.tsx';
import { standaloneSvg, svgToPng } from '../../../views/theme/standalone-svg.ts';
import type { Values } from './controls.ts';
import { embedQuery } from './embed-link.ts';
import type { AnyFigure } from './figure-definition.ts';
import { messages } from './messages.ts';

interface SharePanelProps {
  figure: AnyFigure;
  values: Values;
  /** The figure's height on this page, without this panel. */
  heightPixels: number;
}

export function SharePanel({ figure, values, heightPixels }: SharePanelProps): ReactNode {
  const m = useMessages(messages);
  const address = location.origin + location.pathname + embedQuery(figure, values);
  const title = document.title.replaceAll('"', '&quot;');
  const code = `<iframe src="${address}" title="${title}" width="100%" height="${heightPixels}" style="border:0" loading="lazy"></iframe>`;

  function picture(): string {
    const svgs = `#${CSS.escape(figure.id)} .figure-picture svg:not(.icon, svg svg)`;
    return standaloneSvg([...document.querySelectorAll<SVGSVGElement>(svgs)]);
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
