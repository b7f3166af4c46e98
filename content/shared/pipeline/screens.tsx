import '../pan.css';
import './pipeline.css';
import { memo, type ReactNode } from 'react';
import { clamp } from '../../../src/base/clamp.ts';
import type { Locale } from '../../../src/i18n/catalogue.ts';
import { formatFixed } from '../../../src/i18n/format.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import type { TimeRange } from '../../../src/timeline/time-range.ts';
import { Chart, LaneHeading } from '../../../src/ui/charts/chart.tsx';
import { Strips } from '../../../src/ui/charts/strips.tsx';
import { Glass } from '../first-person.tsx';
import { messages } from './messages.ts';
import { scanIndexAt, stepsIn, tearsIn, type Band, type Scan } from './scans.ts';

export interface ScreenLane {
  label: string;
  part: string;
  scans: readonly Scan[];
}

interface Size {
  width: number;
  height: number;
}

/** The scenery repeats after a fifth of a second, so a loop of that length has no seam. */
const PIXELS_PER_SECOND = 900;
const PERIOD_PIXELS = 180;
const HORIZON = 0.74;
/** Each as its left edge and width in pixels, and its top and foot as shares of the height. */
// prettier-ignore
const SCENERY = {
  roofs: [[0, 40, 0.3, HORIZON], [40, 26, 0.48, HORIZON], [84, 44, 0.2, HORIZON], [128, 30, 0.42, HORIZON]],
  posts: [[66, 18, 0, 1]],
} as const;

/** For a figure of `Screens`. It opens slow, so that each refresh lasts several of the reader's own. */
export const PAN = {
  duration: 0.65,
  view: { from: 0.4, to: 0.6 },
  moving: { slowSpeed: 1 / 10, opensSlow: true, start: 0.425, countsFromView: true },
};

const HEADING_PIXELS = 20;
const GAP_PIXELS = 10;

/** The scenery, with each band of the screen where its own frame has it. */
function Picture({ bands, width, height }: Size & { bands: readonly Band[] }): ReactNode {
  return Object.entries(SCENERY).map(([name, boxes]) => {
    let path = '';
    for (const band of bands) {
      const shift = (band.gameSeconds * PIXELS_PER_SECOND) % PERIOD_PIXELS;
      for (const [left, across, top, foot] of boxes) {
        const [upper, lower] = [Math.max(top, band.top), Math.min(foot, band.bottom)];
        for (let x = left - shift; x < width && upper < lower; x += PERIOD_PIXELS)
          path += `M${x.toFixed(1)} ${Math.round(upper * height)}h${across}V${Math.round(lower * height)}h${-across}z`;
      }
    }
    return <path key={name} className={`pan-${name}`} d={path} />;
  });
}

const Screen = memo(function Screen({
  bands,
  width,
  height,
}: Size & { bands: readonly Band[] }): ReactNode {
  const tears = bands
    .filter((band, index) => index > 0 && band.row > bands[index - 1]!.row)
    .map(({ top }) => Math.round(top * height))
    .map((y) => `M0 ${y - 5}l8 5l-8 5zM${width} ${y - 5}l-8 5l8 5z`);
  return (
    <Glass {...{ width, height }}>
      <rect className="pan-sky" width={width} height={height} />
      <rect className="pan-ground" y={Math.round(HORIZON * height)} width={width} height={height} />
      <Picture {...{ bands, width, height }} />
      <path className="scan-tear-marks" data-part="tear" d={tears.join('')} />
    </Glass>
  );
});

/** The same pan on several screens. Each refresh appears whole, as a camera with a fast shutter might catch it. */
export function Screens({
  lanes,
  viewing,
}: {
  lanes: readonly ScreenLane[];
  viewing: Viewing;
}): ReactNode {
  const { time, locale } = viewing;
  const isRow = viewing.width >= 520;
  const width = isRow
    ? Math.floor((viewing.width + GAP_PIXELS) / lanes.length) - GAP_PIXELS
    : viewing.width;
  const height = isRow ? 170 : Math.min(110, 192 / lanes.length);
  const pitch = HEADING_PIXELS + height + GAP_PIXELS;
  return (
    <Chart
      width={viewing.width}
      height={(isRow ? 1 : lanes.length) * pitch}
      description={messages[locale].screens}
    >
      {lanes.map(({ label, part, scans }, index) => {
        const [left, top] = isRow ? [index * (width + GAP_PIXELS), 0] : [0, index * pitch];
        return (
          <g key={part} data-part={part} transform={`translate(${left} ${top + HEADING_PIXELS})`}>
            <LaneHeading label={label} reading={undefined} width={width} />
            <Screen bands={scans[scanIndexAt(scans, time)]!.bands} {...{ width, height }} />
          </g>
        );
      })}
    </Chart>
  );
}

/** One screen while it is drawn: above the line is this refresh, and below it what is left of the last. */
export function ScanOut({
  scans,
  viewing,
}: {
  scans: readonly Scan[];
  viewing: Viewing;
}): ReactNode {
  const { time, width, locale } = viewing;
  const m = messages[locale];
  const height = width < 500 ? 190 : 250;
  const index = scanIndexAt(scans, time);
  const { start, end, bands } = scans[index]!;
  const line = clamp((time - start) / (end - start), 0, 1);
  const fresh = bands
    .filter(({ top }) => top < line)
    .map((band) => ({ ...band, bottom: Math.min(band.bottom, line) }));
  const stale = (scans[index - 1]?.bands ?? [])
    .filter(({ bottom }) => bottom > line)
    .map((band) => ({ ...band, top: Math.max(band.top, line) }));
  return (
    <Chart width={width} height={height + GAP_PIXELS} description={m.screens}>
      <Screen bands={[...fresh, ...stale]} {...{ width, height }} />
      <rect className="scan-stale" y={line * height} width={width} height={(1 - line) * height} />
      <path
        className="scan-line"
        data-part="line"
        d={`M0 ${(line * height).toFixed(1)}H${width}`}
      />
      {fresh.map(
        ({ row, top, bottom }) =>
          (bottom - top) * height > 18 && (
            <text key={row} className="chart-title chart-halo" x={14} y={top * height + 15}>
              {m.frame(row % 100)}
            </text>
          ),
      )}
    </Chart>
  );
}

function describeScans(scans: readonly Scan[], locale: Locale): string {
  const m = messages[locale];
  if (tearsIn(scans) > 0) return m.tears(tearsIn(scans), scans.length);
  const steps = stepsIn(scans);
  const ends = [Math.min(...steps), Math.max(...steps)].map((step) => formatFixed(step * 1e3, 0));
  return m.steps([...new Set(ends)].join('–'));
}

const Cells = memo(function Cells(
  props: Size & TimeRange & ScreenLane & { locale: Locale },
): ReactNode {
  const { label, from, to, width, height, locale } = props;
  const x = (time: number): number => width * clamp((time - from) / (to - from), 0, 1);
  const scans = props.scans.filter(({ end }) => end > from + 1e-9);
  return (
    <>
      <LaneHeading label={label} reading={describeScans(scans, locale)} width={width} />
      {scans.map(({ start, end, bands }, index) => {
        const [left, across] = [x(start), Math.max(0, x(end) - x(start) - 2)];
        const isRepeat = bands.length === 1 && bands[0]!.row === scans[index - 1]?.bands[0]!.row;
        return bands.map(({ row, top, bottom }, order) => (
          <g
            key={`${index} ${row}`}
            className="scan-cell"
            data-part={isRepeat ? 'repeat' : undefined}
            data-odd={row % 2 === 1 || undefined}
          >
            <rect
              x={left.toFixed(1)}
              y={(top * height).toFixed(1)}
              width={across.toFixed(1)}
              height={((bottom - top) * height).toFixed(1)}
            />
            {order > 0 && (
              <path
                data-part="tear"
                d={`M${left.toFixed(1)} ${(top * height).toFixed(1)}h${across.toFixed(1)}`}
              />
            )}
            {across >= 15 && (bottom - top) * height >= 12 && (
              <text
                x={(left + across / 2).toFixed(1)}
                y={(((top + bottom) / 2) * height + 4).toFixed(1)}
              >
                {row % 100}
              </text>
            )}
          </g>
        ));
      })}
    </>
  );
});

export interface RefreshesProps {
  lanes: readonly ScreenLane[];
  view: TimeRange;
  height?: number;
  viewing: Viewing;
}

/** A box for each refresh, filled from top to bottom with the numbers of the frames that it shows. */
export function Refreshes({ lanes, view, height = 28, viewing }: RefreshesProps): ReactNode {
  const { time, width, locale } = viewing;
  const pitch = HEADING_PIXELS + height + 6;
  const playheadX = ((width * (time - view.from)) / (view.to - view.from)).toFixed(1);
  return (
    <Chart width={width} height={lanes.length * pitch} description={messages[locale].scans}>
      {lanes.map((lane, index) => (
        <g
          key={lane.part}
          data-part={lane.part}
          transform={`translate(0 ${index * pitch + HEADING_PIXELS})`}
        >
          <Cells {...lane} {...{ width, height, locale }} from={view.from} to={view.to} />
          <path className="strip-playhead" d={`M${playheadX} -3v${height + 6}`} />
        </g>
      ))}
    </Chart>
  );
}

/** A bar for each refresh, as high as the game time that it adds. For refreshes too many to number. */
export function Steps({ lanes, view, viewing }: RefreshesProps): ReactNode {
  const { time, width, locale } = viewing;
  return (
    <Strips
      view={{ from: 0, to: view.to - view.from }}
      time={time - view.from}
      width={width}
      description={messages[locale].stepBars}
      strips={lanes.map(({ label, part, scans }) => {
        const samples = stepsIn(scans).map(
          (step, index) => [scans[index + 1]!.start - view.from, step] as const,
        );
        return {
          label,
          reading: describeScans(scans, locale),
          domain: [0, 0.04],
          series: [{ shape: 'bars', colour: 'stage-render', part, samples }],
        };
      })}
    />
  );
}
