import { memo, type ReactNode } from 'react';
import { formatFixed } from '../../i18n/format.ts';
import { readFrame } from '../../sim/recording/frames.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { isHitch } from '../loop/landmarks.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { COLUMNS } from './columns.ts';
import { messages } from './messages.ts';

export const FrameCells = memo(function FrameCells(props: {
  host: HostTrace;
  index: number;
}): ReactNode {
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
