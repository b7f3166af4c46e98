import { useMemo, type ReactNode } from 'react';
import { formatDuration } from '../../../i18n/format.ts';
import { hostsOf } from '../../../sim/recording/host-trace.ts';
import { summarize } from '../../../sim/recording/summary.ts';
import { MeasuredFrame } from '../../../features/captures/measured-frame.tsx';
import { usePinned } from '../../../features/compare/use-pinned.ts';
import { CallStack } from '../../../features/inspector/call-stack.tsx';
import { Inspector } from '../../../features/inspector/inspector.tsx';
import { useLocale, useMessages } from '../../../ui/locale/locale.tsx';
import { Departures } from '../../../features/loop/departures.tsx';
import { PacketOffer } from '../../../features/network/packet-offer.tsx';
import { packetOf } from '../../../features/network/packet.ts';
import { OwnFunctions } from '../../../features/own-game/own-functions.tsx';
import { SummaryView } from '../../../features/loop/summary.tsx';
import { useLab, useLabState, useRevision } from '../../../lab/use-lab.ts';
import { labMessages } from '../../../lab/messages.ts';
import { WithHosts, type HostsProps, type LabPart } from '../../../lab/needs.tsx';
import { flowOf } from '../../../lab/state.ts';
import { HostChoice, useWatchedHost } from '../../../lab/host-choice.tsx';
import { pageMessages } from '../messages.ts';
import { lazyPanel, PanelFrame } from './panel-frame.tsx';
import './readouts.css';

const PACKET: LabPart = {
  needs: 'hosts',
  Content: lazyPanel(() => import('../../../features/network/packet-inspector.tsx')),
};

export function LabInspector({ trace }: HostsProps): ReactNode {
  const m = useMessages(pageMessages);
  const { watchedHost } = useMessages(labMessages);
  const lab = useLab();
  const { playhead } = lab;
  const host = useWatchedHost(trace);
  const hasPacket = useLabState((state) => {
    const flow = flowOf(state);
    return flow !== null && packetOf(trace, flow)?.time === flow.time;
  });
  useRevision();
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
    <section className="lab-inspector" aria-label={m.views.inspector} tabIndex={0}>
      {hasPacket ? (
        <PanelFrame part={PACKET} />
      ) : (
        <>
          <HostChoice
            trace={trace}
            label={watchedHost}
            index={trace.hosts.indexOf(host)}
            onChange={(index) => lab.show({ host: index })}
          />
          <OwnFunctions host={host} playhead={playhead} />
          <Inspector host={host} playhead={playhead} timing={trace.timing} />
          {trace.timing === 'replayed' ? (
            <MeasuredFrame host={host} />
          ) : (
            <CallStack host={host} playhead={playhead} />
          )}
          {trace.timing !== 'replayed' && <PacketOffer trace={trace} />}
        </>
      )}
    </section>
  );
}

function PinnedSummary(): ReactNode {
  const locale = useLocale();
  const pinned = usePinned();
  const summary = useMemo(() => pinned && summarize(pinned.trace.hosts[0]), [pinned]);
  if (!pinned || !summary) return null;
  return (
    <div>
      <p>{pinned.label[locale]}</p>
      <SummaryView summary={summary} />
    </div>
  );
}

function LabDepartures({ trace }: HostsProps): ReactNode {
  return <Departures host={trace.hosts[0]} />;
}

export function LabSummary(): ReactNode {
  const m = useMessages(pageMessages);
  const summary = useLabState((state) => state.summary);
  const isWhole = useLabState((state) => state.summary === state.lastGood.summary);
  const isCut = useLabState(({ run }) => (hostsOf(run.trace)[0]?.frames.first ?? 0) > 0);
  if (!summary) return null;
  const period = isCut ? m.lastPart : isWhole ? m.wholeRun : m.soFar;
  return (
    <section className="lab-summary" aria-label={m.views.summary}>
      <div>
        {' '}
        <p>{period(formatDuration(Number(summary.wallTime.toPrecision(3))))}</p>
        <SummaryView summary={summary} />
      </div>{' '}
      <WithHosts Content={LabDepartures} />
      <PinnedSummary />
    </section>
  );
}
