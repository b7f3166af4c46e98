import { displayedFrames, firstOpenRow } from '../../sim/display/displayed-frames.ts';
import { PRESENTS, screenOf } from '../../sim/display/presents.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { DISPLAY_TRACKS, instantEvent, nameEvent, spanEvent } from './chrome-events.ts';
import { REPORT_CATEGORY } from './chrome-host.ts';
import { RowCursors, type TimeWindow } from './exporter.ts';

export const PRESENT_REPORT = 'PresentReport';

/** The display is that of the first host. */
const GPU = { pid: 1, tid: DISPLAY_TRACKS.gpu };
const SCREEN = { pid: 1, tid: DISPLAY_TRACKS.screen };

/** The GPU and the screen as two more threads of a host that has a display. */
export class DisplayEvents {
  private readonly host: HostTrace;
  private readonly cursors: RowCursors;

  constructor(host: HostTrace, window: TimeWindow) {
    this.host = host;
    this.cursors = new RowCursors(window);
  }

  *names(): Generator<string> {
    if (!screenOf(this.host.process)) return;
    yield nameEvent('thread', GPU, 'GPU (model)');
    yield nameEvent('thread', SCREEN, 'Screen (model)');
  }

  *newEvents(more: boolean): Generator<string> {
    const { host, cursors } = this;
    const { from, to } = cursors.advance(host.frames, more ? firstOpenRow(host) : Infinity);
    for (const { row: frame, gpu, screen, torn, repeats } of displayedFrames(host, from)) {
      if (frame >= to) break;
      if (gpu) yield spanEvent('Draw', 'render', GPU, gpu.start, gpu.end, { frame });
      if (!screen) continue;
      const end = screen.end < Infinity ? screen.end : screen.start;
      yield spanEvent('Show', 'render', SCREEN, screen.start, end, { frame, torn, repeats });
    }
    const presents = host.process.part(PRESENTS);
    if (!presents) return;
    for (let { from: row, to: end } = cursors.advance(presents); row < end; row++) {
      const { time, ...report } = presents.row(row);
      yield instantEvent(PRESENT_REPORT, REPORT_CATEGORY, GPU, time, report);
    }
  }
}
