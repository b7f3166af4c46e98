import type { Localized } from '../../i18n/catalogue.ts';
import type { Measured } from './measured.ts';

export type CaptureFormat =
  | 'PresentMon'
  | 'OCAT'
  | 'CapFrameX'
  | 'FrameView'
  | 'MangoHud'
  | 'FRAPS'
  | 'Tickscope'
  | 'table'
  | 'list';

/** What tells a stream from the others in its file. What a format does not record is empty or null. */
export interface StreamIdentity {
  application: string;
  pid: number | null;
  swapChain: string | null;
}

/** The frames of one swap chain of one process, or of one CapFrameX run. */
export interface CaptureStream extends StreamIdentity {
  frameTimesMs: Float64Array;
  totalMs: number;
  maxMs: number;
  /** False if the file's own clock shows that these are not the frames that ran, one after another. */
  isWhole: boolean;
  /** Some rows are pictures that the driver made, and not frames of the game. */
  hasGeneratedFrames?: boolean;
  measured?: Measured;
  /** The refresh rate that its measurements show. The report's `withFileHz` finds it, for the replay to carry. */
  fileHz?: number;
  /** Its frame times came in a link, a recording or a scenario, which hold nothing else of a capture. */
  isWithoutFile?: boolean;
  /** Warnings about this stream alone. */
  warnings: Localized[];
}

export interface Capture {
  format: CaptureFormat;
  /** In the order of their first frames. Never empty. */
  streams: CaptureStream[];
  /** Warnings about the file as a whole. */
  warnings: Localized[];
}

/** Everything to tell someone who looks at this stream. */
export function warningsFor(capture: Capture, stream: CaptureStream): Localized[] {
  return [...capture.warnings, ...stream.warnings];
}
