import { group, sum } from 'd3';
import type { ReactNode } from 'react';
import { ENGINE_HEADER_BYTES, HEADER_BYTES, UDP_HEADER_BYTES } from '../../engine/net/transport.ts';
import { formatNumber } from '../../i18n/format.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import type { FieldBytes } from './field-bytes.ts';
import { packetMessages } from './packet-messages.ts';
import type { PacketContents } from './packet-replay.ts';
import './packet.css';

type Messages = (typeof packetMessages)['en'];
type Part = keyof Messages['parts'];
type Row = [part: Part, bytes: number, detail: string];

const LISTS = ['bodies', 'effects', 'grenades'] as const;

/** The game's fields, largest first, then what every packet pays. */
function rowsOf({ kind, bytes, fields }: PacketContents, m: Messages): Row[] {
  const partOf = (each: FieldBytes): Part =>
    kind === 'commands' ? 'commands' : (LISTS.find((list) => list === each.group) ?? 'rest');
  const bytesOf = (some: FieldBytes[]): number => sum(some, (each) => each.bytes);
  const rows = [...group(fields, partOf)].map(([part, inPart]): Row => {
    const named = group(inPart, (each) =>
      each.group === part ? (each.field ?? 'length') : each.group,
    );
    const details = [...named]
      .sort(([, a], [, b]) => bytesOf(b) - bytesOf(a))
      .map(([name, some]) => `${name}\u00a0${formatNumber(bytesOf(some))}`);
    return [part, bytesOf(inPart), details.join(' · ')];
  });
  rows.sort((a, b) => b[1] - a[1]);
  rows.push(
    ['flags', bytes - HEADER_BYTES - bytesOf(fields), m.flags],
    ['headers', HEADER_BYTES, m.headers(UDP_HEADER_BYTES, ENGINE_HEADER_BYTES)],
  );
  return rows.filter((row) => row[1] > 0);
}

/** Which fields took a packet's bytes. Each bar is a share of the packet. */
export function PacketBytes({ contents }: { contents: PacketContents }): ReactNode {
  const m = useMessages(packetMessages);
  return (
    <div className="packet-bytes" data-kind={contents.kind}>
      <ul aria-label={m.fields}>
        {rowsOf(contents, m).map(([part, bytes, detail]) => (
          <li key={part} data-part={part}>
            <span>{m.parts[part]}</span> <b>{formatNumber(bytes)}</b>{' '}
            <small
              style={{
                backgroundSize: `max(2px, ${((100 * bytes) / contents.bytes).toFixed(1)}%) 100%`,
              }}
            >
              {detail}
            </small>
          </li>
        ))}
      </ul>
      {contents.wholeBytes !== null && <p>{m.asWhole(contents.wholeBytes)}</p>}
    </div>
  );
}
