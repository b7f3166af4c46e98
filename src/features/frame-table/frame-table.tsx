import { range } from 'd3';
import {
  useEffectEvent,
  useId,
  useLayoutEffect,
  useState,
  memo,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import type { TimeRange } from '../../timeline/time-range.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { usePlayheadValue, type Playhead } from '../../ui/motion/playhead.ts';
import { formatFixed } from '../../i18n/format.ts';
import { readFrame } from '../../sim/recording/frames.ts';
import { isHitch } from '../loop/landmarks.ts';
import { COLUMNS, type FrameColumn } from './columns.ts';
import { messages } from './messages.ts';
import { ROW_PIXELS, useRowWindow } from './use-row-window.ts';
import { useFrameOrder, type Sort } from './use-frame-order.ts';
import './frame-table.css';

const SHOWN_ROWS = 12;
/** With room for a horizontal scroll bar. */
const HEIGHT_PIXELS = (SHOWN_ROWS + 1) * ROW_PIXELS + 16;
const ROWS_BY_KEY: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: SHOWN_ROWS,
  PageUp: -SHOWN_ROWS,
  End: Infinity,
  Home: -Infinity,
};

interface FrameTableProps {
  host: HostTrace;
  /** The trace's, which changes as it grows. */
  revision: number;
  playhead: Playhead;
  /** Lists only the frames that begin in it. */
  range?: TimeRange | null;
}

/** Every frame as a row, and so the timeline in words. The selected row is the playhead's frame. */
export function FrameTable({
  host,
  revision,
  playhead,
  range: listed,
}: FrameTableProps): ReactNode {
  const m = useMessages(messages);
  const id = useId();
  const [sort, setSort] = useState<Sort>({ column: COLUMNS[0], descending: false });
  const { count, frameAt, positionOf, sorting } = useFrameOrder(host, revision, sort, listed);
  const { scroller, top, setTop, scrollPixels, onScroll } = useRowWindow(count, SHOWN_ROWS);
  const { time } = host.frames.columns;
  // Replayed frames of no length begin together, and the playhead alone cannot tell them apart.
  const [chosen, setChosen] = useState(-1);
  const current = usePlayheadValue(playhead, (now) =>
    chosen < host.frames.length && time.at(chosen) === now ? chosen : host.frames.rowAt(now),
  );
  const position = positionOf(current);
  const isShown = (row: number): boolean => row >= top && row < top + SHOWN_ROWS;

  function reveal(row: number): void {
    if (row < 0 || isShown(row)) return;
    if (row === top - 1) setTop(row);
    else setTop(row === top + SHOWN_ROWS ? top + 1 : row - SHOWN_ROWS / 2);
  }
  const follow = useEffectEvent((frame: number) => reveal(positionOf(frame)));
  useLayoutEffect(() => follow(current), [current]);

  function choose(row: number): void {
    setChosen(frameAt(row));
    playhead.set(time.at(frameAt(row)));
    reveal(row);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const rows = ROWS_BY_KEY[event.key];
    if (rows === undefined || count === 0 || event.altKey) return;
    event.preventDefault();
    // After a sort or a scroll, the keys go on from what is in view.
    const wanted = isShown(position) || !isFinite(rows) ? position + rows : top;
    choose(Math.max(0, Math.min(wanted, count - 1)));
  }

  function sortBy(column: FrameColumn): void {
    const descending = column === sort.column ? !sort.descending : !column.inOrder;
    setSort({ column, descending });
    setTop(0);
  }

  return (
    <div className="frame-table">
      <div
        ref={scroller}
        className="frame-table-scroller"
        style={{ height: HEIGHT_PIXELS }}
        onScroll={onScroll}
      >
        <div style={{ height: `calc(100% + ${scrollPixels}px)` }}>
          <table
            // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-to-interactive-role -- ARIA allows a table to be a grid
            role="grid"
            tabIndex={0}
            aria-label={m.frames}
            aria-describedby={`${id}hint`}
            aria-rowcount={count + 1}
            aria-readonly
            aria-busy={sorting}
            aria-activedescendant={isShown(position) ? id + current : undefined}
            onKeyDown={onKeyDown}
          >
            <thead>
              <tr aria-rowindex={1} style={{ height: ROW_PIXELS }}>
                {COLUMNS.map((column) => (
                  <th
                    key={column.id}
                    scope="col"
                    aria-sort={
                      column === sort.column
                        ? sort.descending
                          ? 'descending'
                          : 'ascending'
                        : undefined
                    }
                  >
                    <button type="button" onClick={() => sortBy(column)}>
                      {m.columns[column.id]}
                    </button>
                  </th>
                ))}
                <th scope="col" className="frame-table-notes">
                  {m.notes}
                </th>
              </tr>
            </thead>
            <tbody>
              {range(top, Math.min(count, top + SHOWN_ROWS)).map((row) => (
                <tr
                  key={frameAt(row)}
                  id={id + frameAt(row)}
                  aria-rowindex={row + 2}
                  aria-selected={row === position}
                  style={{ height: ROW_PIXELS }}
                  onClick={() => choose(row)}
                >
                  <FrameCells host={host} index={frameAt(row)} />
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
      <p id={`${id}hint`}>
        {count === 0 ? (listed ? m.noneSelected : m.noFrames) : sorting ? m.sorting : m.hint}
      </p>
    </div>
  );
}

const FrameCells = memo(function FrameCells(props: { host: HostTrace; index: number }): ReactNode {
  const { host, index } = props;
  const m = useMessages(messages);
  const frame = readFrame(host, index);
  const faults = [
    isHitch(host, index) && m.hitch,
    frame.lostTime > 0 && m.clamped,
    frame.unwound && m.unwound,
  ].filter(Boolean);
  const notes = [
    ...frame.states.filter((state) => state !== 'HS_RUN'),
    frame.threaded && m.threaded,
    frame.unfocused && m.unfocused,
    (frame.quitToDesktop || frame.quitToRestart) && m.quit,
  ].filter(Boolean);
  return (
    <>
      {COLUMNS.map(({ id, value, digits }) => {
        const number = value(host, index);
        return id === 'frame' ? (
          <th key={id} scope="row">
            {formatFixed(number, digits)}
          </th>
        ) : (
          <td key={id} data-zero={number === 0 || undefined}>
            {formatFixed(number, digits)}
          </td>
        );
      })}
      <td className="frame-table-notes">
        {faults.length > 0 && <b>{faults.join(', ')} </b>}
        {notes.join(', ')}
      </td>
    </>
  );
});
