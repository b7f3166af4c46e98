// Both editions write numbers alike: a decimal point, and commas between thousands.
const formats = new Map<number, Intl.NumberFormat>();

function format(value: number, minimumDigits: number, maximumDigits: number): string {
  const key = minimumDigits * 1000 + maximumDigits;
  let cached = formats.get(key);
  if (!cached) {
    cached = new Intl.NumberFormat('en-US', {
      minimumFractionDigits: minimumDigits,
      maximumFractionDigits: maximumDigits,
      signDisplay: 'negative',
    });
    formats.set(key, cached);
  }
  return cached.format(value);
}

/** At most `digits` decimals, without trailing zeros: 102.4, 64, 1,080,000. */
export function formatNumber(value: number, digits = 1): string {
  return format(value, 0, digits);
}

/** Exactly `digits` decimals, so that a changing number keeps its width. */
export function formatFixed(value: number, digits: number): string {
  return format(value, digits, digits);
}

/** For English messages: 1 tick, 1,024 ticks. */
export function formatCount(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** Never rounds "a few" to none, or "nearly all" to all. */
export function formatShare(share: number): string {
  if (share > 0 && share < 0.001) return '<0.1%';
  return share < 1 && share > 0.999 ? '>99.9%' : `${formatNumber(share * 100)}%`;
}

export function formatMs(seconds: number, digits = 1): string {
  return `${formatFixed(seconds * 1e3, digits)} ms`;
}

/** A kilobyte is 1,000 bytes. */
export function formatBandwidth(bytesPerSecond: number): string {
  return `${formatFixed(bytesPerSecond / 1e3, 1)} kB/s`;
}

/** A length of time in the unit that suits it: 40 µs, 15.63 ms, 3.2 s. */
export function formatDuration(seconds: number): string {
  const size = Math.abs(seconds);
  if (size >= 1) return `${formatNumber(seconds, 2)} s`;
  if (size >= 1e-3 || size === 0) return `${formatNumber(seconds * 1e3, 2)} ms`;
  return `${formatNumber(seconds * 1e6, 1)} µs`;
}

const MAX_QUOTE = 60;
export const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text without the characters that steer a terminal or reorder a line. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '\ufffd');
}

/** Users' text inside a message: printable, short, and in quotes. */
export function quote(text: string): string {
  const short = text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE)}…` : text;
  return `"${printable(short)}"`;
}
