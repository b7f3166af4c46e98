import { extent } from 'd3';
import { useRef, useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import { formatNumber } from '../../i18n/format.ts';
import { SWEPT_CELLS, SWEPT_FPS_MAX, SWEPT_TICKRATES, type Cell } from './sweep.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { NO_VALUE } from '../statistics/measures.ts';
import { messages } from './messages.ts';
import './sweep.css';

const COLUMNS = SWEPT_TICKRATES.length;

interface HeatMapProps {
  label: string;
  /** In the order of `SWEPT_CELLS`. The list ends where the sweep has got to. */
  values: readonly (number | null)[];
  format: (value: number) => string;
  /** An index into `SWEPT_CELLS`, or -1. */
  current: number;
  onOpen: (cell: Cell) => void;
}

function moved(index: number, key: string): number | undefined {
  const column = index % COLUMNS;
  return {
    ArrowLeft: index - Number(column > 0),
    ArrowRight: index + Number(column < COLUMNS - 1),
    ArrowUp: index < COLUMNS ? index : index - COLUMNS,
    ArrowDown: index + COLUMNS < SWEPT_CELLS.length ? index + COLUMNS : index,
    Home: index - column,
    End: index - column + COLUMNS - 1,
  }[key];
}

/** Every cell shows its value; the colour only repeats it. One tab stop, then the arrow keys. */
export function HeatMap({ label, values, format, current, onOpen }: HeatMapProps): ReactNode {
  const m = useMessages(messages);
  const body = useRef<HTMLTableSectionElement>(null);
  const [focused, setFocused] = useState<number>();
  const [least = 0, most = 0] = extent(values, (value) => value);

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const next = moved(index, event.key);
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    body.current?.querySelectorAll('button')[next]?.focus();
  }

  function cellAt(index: number): ReactNode {
    const [cell, value] = [SWEPT_CELLS[index]!, values[index]];
    const text = value === undefined ? '' : value === null ? NO_VALUE : format(value);
    const heat = most > least ? ((value ?? least) - least) / (most - least) : 0;
    return (
      <td key={index}>
        <button
          type="button"
          style={{ '--heat': heat } as CSSProperties}
          tabIndex={index === (focused ?? Math.max(0, current)) ? 0 : -1}
          aria-label={m.cell(
            formatNumber(cell.fpsMax),
            formatNumber(cell.tickrate),
            text || m.notRun,
          )}
          aria-current={index === current}
          onFocus={() => setFocused(index)}
          onKeyDown={(event) => onKeyDown(event, index)}
          onClick={() => onOpen(cell)}
        >
          {text}
        </button>
      </td>
    );
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-to-interactive-role -- ARIA allows a table to be a grid
    <table className="heat-map" role="grid" aria-label={label}>
      <caption>{m.tickrate}</caption>
      <thead>
        <tr>
          <th scope="col">fps_max</th>
          {SWEPT_TICKRATES.map((tickrate) => (
            <th key={tickrate} scope="col">
              {formatNumber(tickrate)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody ref={body}>
        {SWEPT_FPS_MAX.map((fpsMax, row) => (
          <tr key={fpsMax}>
            <th scope="row">{fpsMax === 0 ? m.noLimit : formatNumber(fpsMax)}</th>
            {SWEPT_TICKRATES.map((_, column) => cellAt(row * COLUMNS + column))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
