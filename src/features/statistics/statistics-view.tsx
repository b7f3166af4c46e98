import type { ReactNode } from 'react';
import { formatNumber } from '../../i18n/format.ts';
import { MAX_TICKS_COUNTED, type Statistics } from './statistics.ts';
import type { EngineTrace, HostTrace } from '../../sim/recording/host-trace.ts';
import { Button } from '../../ui/controls/button.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import type { TimeRange } from '../../timeline/time-range.ts';
import { displayMessages } from '../display/messages.ts';
import { ScreenReadouts, SpacingTable, usePacing } from '../display/pacing-view.tsx';
import { Definitions } from './definitions.tsx';
import { Histogram } from './histogram.tsx';
import { FRAME_FIGURES, formatMeasure, MEASURES, type MeasureId } from './measures.ts';
import { measureNames, messages } from './messages.ts';
import { ShareBars } from './share-bars.tsx';
import { TimeByStage } from './time-by-stage.tsx';
import { useStatistics } from './use-statistics.ts';
import './statistics.css';

const OF_TICKS = [
  'ticksPerFrame',
  'ticksPerSecond',
  'uneven',
  'inputDelay',
  'clampedFrames',
  'lostTime',
] as const;

interface StatisticsViewProps {
  trace: EngineTrace;
  hostIndex?: number;
  /** Without one, the whole run. */
  range?: TimeRange | null;
  onShowFrame?: (frame: number) => void;
}

export function StatisticsView(props: StatisticsViewProps): ReactNode {
  const { trace, hostIndex = 0, range, onShowFrame } = props;
  const m = useMessages(messages);
  const host = trace.hosts[hostIndex] ?? trace.hosts[0];
  const { result, answered, busy } = useStatistics(host, trace.revision, range);
  if (result === undefined)
    return (
      <p className="statistics-note" aria-busy>
        {m.counting}
      </p>
    );
  return (
    <div className="statistics" aria-busy={busy} data-stale={!answered || undefined}>
      <div className="statistics-columns">
        {result ? (
          <>
            <section>
              <h3>{m.frameTime}</h3>
              <Histogram times={result.frameTimes} tickInterval={host.tickInterval} />
              <Figures ids={[...FRAME_FIGURES, 'hitches']} statistics={result} />
              {onShowFrame && (
                <Button
                  disabled={!answered}
                  onClick={() => onShowFrame(result.frameTimes.longestFrame)}
                >
                  {m.showLongest}
                </Button>
              )}
            </section>
            <section>
              <h3>{m.ticksInFrame}</h3>
              <p className="statistics-note">
                {m.framesAndTicks(formatNumber(result.frames), formatNumber(result.ticks))}
              </p>
              <ShareBars
                caption={m.ticksInFrame}
                format={formatNumber}
                rows={result.framesByTicks.map((value, ticks) => ({
                  label: m.ticks(ticks, ticks === MAX_TICKS_COUNTED),
                  value,
                  colour:
                    ticks === 0
                      ? 'stage-sleep'
                      : ticks === 1
                        ? 'stage-server'
                        : 'stage-server-text',
                }))}
              />
              <Figures ids={OF_TICKS} statistics={result} />
            </section>
          </>
        ) : (
          <p className="statistics-note">{m.noFrames}</p>
        )}
        <FrameSpacing trace={trace} host={host} range={range} />
        <section>
          <h3>{m.timeByStage}</h3>
          <p className="statistics-note">{trace.timing === 'measured' ? m.measured : m.modelled}</p>
          <TimeByStage
            host={host}
            revision={trace.revision}
            from={range?.from ?? trace.startTime}
            to={range?.to ?? Infinity}
          />
        </section>
      </div>
      <Definitions />
    </div>
  );
}

function FrameSpacing({
  trace,
  host,
  range,
}: StatisticsViewProps & { host: HostTrace }): ReactNode {
  const m = useMessages(displayMessages);
  const pacing = usePacing(host, trace.revision, range);
  if (!pacing?.starts) return null;
  // A replay gives only the starts. Its presents would be the model's, passing for the player's.
  const shown =
    trace.timing === 'replayed' && !pacing.screen ? { ...pacing, presents: null } : pacing;
  return (
    <section>
      <h3>{m.spacing}</h3>
      <p className="statistics-note">{m.spacingNote}</p>
      <SpacingTable pacing={shown} />
      {pacing.screen && <ScreenReadouts screen={pacing.screen} />}
    </section>
  );
}

function Figures(props: { ids: readonly MeasureId[]; statistics: Statistics }): ReactNode {
  const names = useMessages(measureNames);
  return (
    <dl className="statistics-figures">
      {props.ids.map((id) => (
        <div key={id}>
          <dt>{names[id]}</dt>
          <dd>{formatMeasure(id, MEASURES[id].of(props.statistics))}</dd>
        </div>
      ))}
    </dl>
  );
}
