import { MAX_LINE_CHARACTERS } from '../capture/limits.ts';
import { refusal } from '../capture/messages.ts';

/** Whole lines that follow one another. Lines count from 1. */
export interface LineBlock {
  firstLine: number;
  lines: string[];
}

export async function* splitLines(pieces: AsyncIterable<string>): AsyncGenerator<LineBlock> {
  let firstLine = 1;
  let unfinished = '';
  for await (const piece of pieces) {
    const lines = piece.split('\n');
    lines[0] = unfinished + lines[0];
    // A piece is far shorter than the limit, so only the line that spans pieces can pass it.
    if (lines[0].length > MAX_LINE_CHARACTERS) {
      throw refusal((m) => m.lineTooLong(firstLine, MAX_LINE_CHARACTERS));
    }
    unfinished = lines.pop() ?? '';
    if (lines.length > 0) yield { firstLine, lines };
    firstLine += lines.length;
  }
  if (unfinished !== '') yield { firstLine, lines: [unfinished] };
}

/** Empty, or the bare separators that a spreadsheet writes for an empty row. */
export const isBlank = (line: string): boolean => !/[^\s,;"]/.test(line);

/**
 * A comment, CapFrameX's `//Key=Value`, or the fence around text copied from a chat.
 * A column named "#" and a spreadsheet's errors (#N/A, #DIV/0!) are not comments.
 */
export const isComment = (line: string): boolean =>
  /^\s*"?(\/\/|```|#(?!$|[,;\t"]|N\/A|[A-Z/0]+[!?]))/.test(line);
