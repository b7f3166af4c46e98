import { useMemo, type ReactNode } from 'react';
import { HEADER_BYTES } from '../../engine/net/transport.ts';
import { formatDuration, formatFixed } from '../../i18n/format.ts';
import { FailureNotice } from '../../lab/failure-notice.tsx';
import type { HostsProps } from '../../lab/needs.tsx';
import { flowOf } from '../../lab/state.ts';
import { useLab, useLabState } from '../../lab/use-lab.ts';
import type { PacketKind } from '../../sim/link.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { IconButton } from '../../ui/controls/button.tsx';
import { Segmented } from '../../ui/controls/choice.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { PacketBytes } from './packet-bytes.tsx';
import { packetMessages } from './packet-messages.ts';
import { swapPacket } from './packet-offer.tsx';
import { packetAt, packetOf, type Packet } from './packet.ts';
import { usePacketContents } from './use-packet-contents.ts';

const KINDS: PacketKind[] = ['snapshot', 'commands'];

/** The packet that is selected on the timeline: its size, its baseline and its fields. */
export default function PacketInspector({ trace }: HostsProps): ReactNode {
  const m = useMessages(packetMessages);
  const lab = useLab();
  const scenario = useLabState(({ run }) => run.scenario);
  const isLive = useLabState(({ driver }) => driver !== null);
  const chosen = useLabState(flowOf);
  const packet = useMemo(() => chosen && packetOf(trace, chosen), [trace, chosen]);
  if (!packet) return null;
  const { flow, kind, slot, time, transitSeconds, newest, count, bytes } = packet;
  const sentAt = formatFixed(time, 4);
  const [previous, next] = [-1, 1].map((step) =>
    packetOf(trace, { ...flow, row: flow.row + step }),
  );

  function choose(other: Packet | null | undefined): void {
    if (!other) return;
    lab.chooseFlow(other.flow);
    if (!isLive) lab.playhead.set(other.time);
  }

  return (
    <section className="packet" aria-label={m.packet}>
      <header>
        <p className="packet-title" aria-live="polite">
          {kind === 'snapshot' && count === 0 ? m.signon : m.titles[kind](newest)}{' '}
          {bytes > 0 && <b>{m.size(bytes)}</b>}
        </p>
        <div className="packet-steps">
          <Segmented
            label={m.kind}
            hideLabel
            value={kind}
            options={KINDS.filter((each) => packetAt(trace, each, time, slot)).map((value) => ({
              value,
              label: m.kinds[value],
            }))}
            onChange={(other) => choose(packetAt(trace, other, time, slot))}
          />
          <IconButton
            icon="previous"
            label={m.previous}
            disabled={!previous}
            onClick={() => choose(previous)}
          />
          <IconButton icon="next" label={m.next} disabled={!next} onClick={() => choose(next)} />
          <IconButton
            icon="close"
            label={m.close}
            onClick={(event) => swapPacket(lab, event, null)}
          />
        </div>
      </header>
      <p>
        {Number.isNaN(transitSeconds)
          ? m.lost(sentAt)
          : m.sent(sentAt, formatDuration(transitSeconds))}{' '}
        {describeBaseline(packet, m)}
      </p>
      {scenario && !isLive ? (
        <Fields scenario={scenario} packet={packet} />
      ) : (
        <p>{isLive ? m.whilePlaying : m.noScenario}</p>
      )}
    </section>
  );
}

function describeBaseline(
  { kind, newest, count, bytes, baseline }: Packet,
  m: (typeof packetMessages)['en'],
): string {
  if (kind === 'commands')
    return `${m.newCommands(count)} ${baseline ? m.acknowledges(baseline) : ''}`;
  if (baseline) return m.delta(baseline, newest - baseline);
  return bytes > HEADER_BYTES ? m.whole : bytes > 0 ? m.headersOnly : '';
}

function Fields({ scenario, packet }: { scenario: Scenario; packet: Packet }): ReactNode {
  const m = useMessages(packetMessages);
  const { contents, isStale, failure } = usePacketContents(scenario, packet);
  if (failure) return <FailureNotice text={failure} />;
  return (
    <div aria-busy={isStale}>
      {contents ? <PacketBytes contents={contents} /> : isStale && <p>{m.working}</p>}
    </div>
  );
}
