import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { LIMITS } from '../../sim/scenario/limits.ts';
import { scenarioError, type ScenarioMessages } from '../../sim/scenario/messages.ts';

type Causes = ScenarioMessages['json'];

/** Strict JSON, with a message that gives the line, and with no name given twice. */
export function readJson(text: string): unknown {
  const names: Set<string>[] = [];
  const fail = (line: number, column: number, pick: (causes: Causes) => string): never => {
    throw scenarioError('', (m) => m.brokenJson(line + 1, column + 1, pick(m.json)));
  };
  const enter = (): void => {
    if (names.push(new Set()) > LIMITS.nesting)
      throw scenarioError('', (m) => m.tooDeep(LIMITS.nesting));
  };
  const leave = (): void => void names.pop();
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty: (name, _offset, _length, line, column) => {
        if (names.at(-1)?.has(name)) fail(line, column, (causes) => causes.duplicate(name));
        names.at(-1)?.add(name);
      },
      onError: (code, offset, length, line, column) =>
        fail(line, column, (causes) => cause(causes, code, text, offset, length)),
    },
    { disallowComments: true },
  );
  return JSON.parse(text);
}

function cause(
  causes: Causes,
  code: ParseErrorCode,
  text: string,
  offset: number,
  length: number,
): string {
  const found = text.slice(offset, offset + length);
  const before = text.slice(Math.max(0, offset - 200), offset);
  const name = printParseErrorCode(code);
  if (
    offset >= text.length ||
    (name === 'UnexpectedEndOfString' && offset + length >= text.trimEnd().length)
  )
    return causes.cutOff;
  if (name === 'InvalidCommentToken') return causes.comment;
  if (found.startsWith('```')) return causes.fence;
  if (/^(NaN|Infinity)$/.test(found)) return causes.notFinite(found);
  if (/^[\]}]/.test(found) && /,\s*$/.test(before)) return causes.trailingComma;
  if (/^\d/.test(found) && /\d,$/.test(before)) return causes.decimalComma;
  if (/^['“”‘’\p{L}]/u.test(found) && name === 'InvalidSymbol')
    return `${causes.unexpected(found)}; ${causes.quotes}`;
  if (name === 'CommaExpected') return causes.comma;
  if (name === 'ColonExpected') return causes.colon;
  if (name === 'EndOfFileExpected') return causes.extra;
  if (name === 'InvalidNumberFormat' || name === 'UnexpectedEndOfNumber') return causes.number;
  return causes.unexpected(found);
}
