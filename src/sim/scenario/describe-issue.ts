import type { GenericIssue } from 'valibot';
import { isVariableName } from '../../engine/console/variables.ts';
import { quote } from '../../i18n/format.ts';
import type { InputError } from '../../i18n/input-error.ts';
import { nearest } from '../../i18n/nearest.ts';
import { scenarioError, type ScenarioMessages } from './messages.ts';
import type { Refusal } from './variables-schema.ts';

/** Turns a schema issue into a message that names the field and the cause. */
export function issueToError(issue: GenericIssue): InputError {
  const keys = issue.path?.map((step) => step.key) ?? [];
  if (issue.type === 'raw_transform') return (issue.input as Refusal)(fieldName(keys));
  if (issue.type === 'strict_object' && issue.expected === 'never') {
    const name = String(keys.at(-1));
    const ofPlayer = keys.length === (keys[0] === 'otherClients' ? 3 : 1);
    if (ofPlayer && isVariableName(name.toLowerCase())) {
      return scenarioError(fieldName(keys.slice(0, -1)), (m) => m.variableOutsideCvars(name));
    }
    const known = issue.message.split(' ');
    return scenarioError(fieldName(keys.slice(0, -1)), (m) =>
      m.unknownField(name, nearest(name, known), known.join(', ')),
    );
  }
  return scenarioError(fieldName(keys), (m) => describe(issue, m));
}

export function showValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return '[…]';
  return typeof value === 'object' && value !== null ? '{…}' : String(value);
}

function fieldName(keys: unknown[]): string {
  return keys
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
}

function describe(issue: GenericIssue, m: ScenarioMessages): string {
  const got = showValue(issue.input);
  const bound = Number(issue.requirement);
  if (issue.input === undefined) return m.missing;
  const wantsNumber = issue.type === 'number' || /^\d+$/.test(issue.expected ?? '');
  if (wantsNumber && isQuotedNumber(issue.input)) return m.quotedNumber(got);
  if (wantsNumber && typeof issue.input !== 'number') return m.wrongKind(m.kinds.number, got);
  switch (issue.type) {
    case 'number':
    case 'string':
    case 'boolean':
    case 'array':
      return m.wrongKind(m.kinds[issue.type], got);
    case 'finite':
      return m.wrongKind(m.kinds.number, got);
    case 'min_value':
      return bound === 0 ? m.negative(got) : m.tooSmall(bound, got);
    case 'gt_value':
      return m.notPositive(got);
    case 'max_value':
      return m.tooLarge(bound, got);
    case 'max_length':
      return m.tooLong(bound, issue.received);
    case 'integer':
      return m.notWhole(got);
    case 'picklist':
    case 'literal':
    case 'variant':
      return issue.expected === 'Object'
        ? m.wrongKind(m.kinds.object, got)
        : describeChoice(issue, m);
    default:
      return m.wrongKind(m.kinds.object, got);
  }
}

function isQuotedNumber(value: unknown): boolean {
  return typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value);
}

function describeChoice({ expected, input }: GenericIssue, m: ScenarioMessages): string {
  const known = expected?.match(/[\w-]+/g) ?? [];
  const near = typeof input === 'string' ? nearest(input, known) : null;
  return m.unknownChoice(showValue(input), near, known.join(', '));
}
