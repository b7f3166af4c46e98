import { useCallback, type ReactNode } from 'react';
import { keysOf } from '../../base/keys.ts';
import { formatFixed, formatMs } from '../../i18n/format.ts';
import { pacing, type Pacing, type ScreenFigures } from '../../sim/display/pacing.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import type { TimeRange } from '../../timeline/time-range.ts';
import { useJob } from '../../ui/jobs/use-job.ts';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { cssColour } from '../../ui/theme/palette.ts';
import { formatMeasure, SCREEN_MEASURES } from '../statistics/measures.ts';
import { measureNames } from '../statistics/messages.ts';
import { describeWaits } from './describe-waits.ts';
import { displayMessages } from './messages.ts';
import './display.css';

/** With no range, of the whole run. Undefined until it has been counted. */
export function usePacing(
  host: HostTrace,
  revision: number,
  range?: TimeRange | null,
): Pacing | undefined {
  const [from, to] = [range?.from, range?.to];
  return useJob(
    useCallback(() => pacing(host, from, to), [host, from, to]),
    revision,
  ).result;
}

/** The spacing of starts, of presents and of what was shown, on one scale. */
export function SpacingTable({ pacing: spacings }: { pacing: Pacing }): ReactNode {
  const m = useMessages(displayMessages);
  const rows = keysOf(m.moments).flatMap((name) =>
    spacings[name] ? { name, ...spacings[name] } : [],
  );
  const scale = Math.max(...rows.map(({ long }) => long)) || 1;
  const x = (seconds: number): string => `${((seconds / scale) * 96).toFixed(1)}%`;
  return (
    <table className="display-spacing" aria-label={m.spacing}>
      <tbody>
        {rows.map(({ name, short, median, long }) => (
          <tr key={name}>
            <th scope="row">{m.moments[name]}</th>
            <td className="display-range" aria-hidden="true">
              <svg>
                <line x2="100%" y1="50%" y2="50%" stroke={cssColour('rule')} />
                <line
                  x1={x(short)}
                  x2={x(long)}
                  y1="50%"
                  y2="50%"
                  stroke={cssColour('stage-render')}
                  strokeWidth={9}
                  strokeLinecap="round"
                />
                <line
                  x1={x(median)}
                  x2={x(median)}
                  y2="100%"
                  stroke={cssColour('ink')}
                  strokeWidth={2}
                />
              </svg>
            </td>
            <td>{formatMs(median, 2)}</td>
            <td>{m.range(formatFixed(short * 1e3, 2), formatFixed(long * 1e3, 2))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What reached the screen, how late and how evenly, and what held the engine back. */
export function ScreenReadouts({ screen }: { screen: ScreenFigures }): ReactNode {
  const [m, names] = [useMessages(displayMessages), useMessages(measureNames)];
  const waited = describeWaits(screen.waits, useLocale());
  return (
    <div>
      <dl className="display-figures">
        {keysOf(SCREEN_MEASURES).map((id) => (
          <div key={id}>
            <dt>{names[id]}</dt>
            <dd>{formatMeasure(id, SCREEN_MEASURES[id].of({ screen }))}</dd>
          </div>
        ))}
      </dl>
      {waited && <p className="display-note">{m.waited(waited)}</p>}
    </div>
  );
}
