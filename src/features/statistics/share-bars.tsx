import { sum } from 'd3';
import type { ReactNode } from 'react';
import { formatShare } from '../../i18n/format.ts';
import { cssColour, type ColourToken } from '../../ui/theme/palette.ts';

interface ShareBarsProps {
  caption: string;
  showCaption?: boolean;
  rows: readonly { label: string; value: number; colour: ColourToken }[];
  format: (value: number) => string;
}

/** The parts of a whole: a table with a bar in each row. */
export function ShareBars({ caption, showCaption, rows, format }: ShareBarsProps): ReactNode {
  const whole = sum(rows, (row) => row.value) || 1;
  return (
    <table className="statistics-shares">
      <caption className={showCaption ? undefined : 'visually-hidden'}>{caption}</caption>
      <tbody>
        {rows.map(({ label, value, colour }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td className="statistics-bar" aria-hidden>
              {value > 0 && (
                <span
                  style={{ width: `${(value / whole) * 100}%`, background: cssColour(colour) }}
                />
              )}
            </td>
            <td>{format(value)}</td>
            <td>{formatShare(value / whole)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
