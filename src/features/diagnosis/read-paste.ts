import { localize, type Localized } from '../../i18n/catalogue.ts';
import { quote } from '../../i18n/format.ts';
import { CSGO_DEFAULT_RATE } from './diagnose.ts';
import { inputMessages } from './messages.ts';
import { plainText, readFields, type FieldName, type Typed } from './readings.ts';

export const MAX_PASTE_LENGTH = 20_000;

export interface Paste {
  typed: Typed;
  /** What was left out or chosen, and why. */
  notes: Localized[];
}

type Found = [name: FieldName | 'humans' | 'bots', text: string];
type Note = (m: (typeof inputMessages)['en']) => string;

/** Finds the numbers in the output of `stats`, in `net_graph` as people copy it out, or in both. */
export function readPaste(text: string): Paste {
  const notes: Note[] = [];
  const typed: Typed = {};
  if (text.length > MAX_PASTE_LENGTH) notes.push((m) => m.tooLong(MAX_PASTE_LENGTH));
  else {
    const lines = plainText(text).split(/[\r\n]+/);
    const stats = takeStats(lines, notes);
    const prose = lines
      .filter((line) => !STATUS_TABLE.test(line))
      .join('\n')
      .replace(SLASHED, unslash)
      .replace(NONE, ' $<name>: 0 ')
      .replace(TEAMS, (_, one, other) => ` players: ${Number(one) + Number(other)} `)
      .replace(STATUS_LABEL, '')
      .replace(OUT_OF_SLOTS, '');
    const labelled = readLabels(prose, notes);
    const repeated = new Set<FieldName>();
    for (const [name, value] of [...stats, ...labelled]) {
      if (name === 'bots' || name === 'humans') continue;
      if (typed[name] !== undefined && typed[name] !== value) repeated.add(name);
      typed[name] = value;
    }
    const players = countPlayers(typed.players, labelled, prose, stats.length > 0, notes);
    if (players !== undefined) typed.players = players;
    if (repeated.size > 0)
      notes.push((m) => m.repeated([...repeated].map((name) => m.labels[name])));
    notes.push(...notesOnUnread(prose, typed));
    if (text.trim() && Object.keys(typed).length + notes.length === 0) notes.push((m) => m.nothing);
  }
  const texts = notes.map((note) => localize(inputMessages, note));
  return { typed, notes: [...new Map(texts.map((note) => [note.en, note])).values()] };
}

/** "No loss" is a reading too. */
const NONE =
  /(?:\b(?:no|zero) (?:packet )?|没有|无)(?<name>loss|choke|丢包|阻塞)(?![a-z]| *[:=]? *\d)/g;

/** The list of players in `status`. Their names may say anything. */
const STATUS_TABLE = /^\W*#\s*(?:userid|[\d\s]+")/;

/** "loss/choke 2/10" */
const SLASHED =
  /\b((?:sv|var|loss|choke|ping)(?: ?\/ ?(?:sv|var|loss|choke|ping))+)[ :=]*((?:\d[\d.,]*(?: ?(?:%|ms))?(?: ?\/ ?)?)*)/g;

/** Unless each name has its number, none gets one: it could be any of theirs. */
function unslash(_: string, names: string, values: string): string {
  const [labels, numbers] = [names.split('/'), values.split('/')];
  if (labels.length !== numbers.length) return `${names}; `;
  return labels.map((label, index) => `${label}: ${numbers[index]} `).join('');
}

/** "5v5" is ten players. */
const TEAMS = /(?<![\w.])(\d\d?) ?(?:vs?|对|打) ?(\d\d?)(?!\w|\.\d)(?: *(?:bots?|个?机器人))?/g;
/** `status` prints "players : 10 humans, 2 bots", where the first number is not all the players. */
const STATUS_LABEL = /players\s*:(?=\s*\d+ humans?)/g;
/** The 20 of "12/20 players". */
const OUT_OF_SLOTS = /(?<=\d) ?(?:\/|(?:out )?of) ?\d+(?= *(?:players|[个名位]?(?:玩家|人)))/g;
const BOTS_INCLUDED =
  /(?:incl[a-z.]*|of (?:them|which|whom)|其中有?|含|包括|\()[ :]*\d+ *(?:are |个 *)?(?:bot|机器人)/;

/** Bots cost the server time too, so they count as players. Says how it took them. */
function countPlayers(
  players: string | undefined,
  labelled: Found[],
  text: string,
  hasStats: boolean,
  notes: Note[],
): string | undefined {
  const last = (wanted: Found[0]): string | undefined =>
    labelled.findLast(([name]) => name === wanted)?.[1];
  const [humans, bots] = [last('humans'), last('bots') ?? '0'];
  const people = humans ?? players;
  if (bots === '0') return people;
  // What is no plain count goes to the field, which refuses it.
  const unread = [people ?? '0', bots].find((count) => !/^\d+$/.test(count));
  if (unread) return unread;
  const isTotal = humans === undefined && (hasStats || BOTS_INCLUDED.test(text));
  if (isTotal && Number(players) >= Number(bots)) {
    notes.push((m) => m.botsAmong(Number(players)));
    return players;
  }
  notes.push((m) => m.botsAdded(Number(people ?? 0), Number(bots)));
  return String(Number(people ?? 0) + Number(bots));
}

/** What the text speaks of and no field took, where the answer would change with it. */
function notesOnUnread(text: string, typed: Typed): Note[] {
  const notes: Note[] = [];
  const missing = (['sv', 'var', 'choke', 'loss'] as const).filter(
    (name) => typed[name] === undefined && new RegExp(`\\b${name}\\b(?!${LINK}\\d)`).test(text),
  );
  if (missing.length > 0) notes.push((m) => m.noNumber(missing));
  const cap = Number(/sv_maxrate[\s:="]+(\d+)(?![.,]?\w)/.exec(text)?.[1]);
  if (cap > 0 && cap < (readFields(typed).readings.rate || CSGO_DEFAULT_RATE))
    notes.push((m) => m.capped(cap));
  return notes;
}

const STATS_HEADING = 'cpu netin netout uptime maps fps players svms +-ms ~tick'.split(' ');
const STATS_COLUMNS = new Map<string, FieldName>([
  ['fps', 'fps'],
  ['players', 'players'],
  ['svms', 'sv'],
  ['+-ms', 'spread'],
  ['~tick', 'var'],
]);

/** A row's cells, without the time that a log or a web console puts before it. */
function cellsOf(line: string): string[] {
  const row = line.replace(/^\W*(l )?([\d/-]{8,10}[ t-]+)?\d\d:\d\d:\d\d[\d.]*z?[\]:]*/, '');
  const cells = row.split(/[\s|;"`>]+/).filter(Boolean);
  // A comma separates cells only where nothing else does. Elsewhere it may be a decimal comma.
  if (cells.length === 1) return cells[0]!.split(',').filter(Boolean);
  return cells.map((cell) => cell.replace(/^,|,$/g, '')).filter(Boolean);
}

const isNumber = (cell: string): boolean => /^-?\d[\d.,]*%?$/.test(cell);

/** Reads each row of `stats` by its heading, and blanks those lines. */
function takeStats(lines: string[], notes: Note[]): Found[] {
  const found: Found[] = [];
  let heading: string[] | undefined;
  let isAwaitingRow = false;
  for (const [index, line] of lines.entries()) {
    let cells = cellsOf(
      line
        .replace(/\(kb\/s\)/g, '')
        .replace(/net (?=in|out)/g, 'net')
        .replace(/(\+\/?-|±) ?ms/, '+-ms'),
    );
    if (['cpu', 'uptime', 'fps'].every((name) => cells.includes(name))) {
      const start = cells.findIndex((cell) => STATS_HEADING.includes(cell));
      // A chat program may have joined the row to its heading.
      const end = cells.findIndex((cell, column) => column > start && isNumber(cell));
      heading = cells.slice(start, end < 0 ? undefined : end);
      cells = end < 0 ? [] : cells.slice(end);
      isAwaitingRow = true;
      lines[index] = '';
    }
    // Under a heading a cell may be spoilt. Its field, if it has one, then refuses it.
    const spoilt = cells.filter((cell) => !isNumber(cell)).length;
    if (cells.length < 2 || spoilt > (isAwaitingRow ? cells.length / 4 : 0)) continue;
    const columns = heading ?? STATS_HEADING;
    const count = cells.length;
    isAwaitingRow = false;
    lines[index] = '';
    if (count !== columns.length) {
      notes.push((m) => (heading ? m.columns(count, columns.length) : m.unlabelled));
      continue;
    }
    if (!heading) notes.push((m) => m.noHeading);
    for (const [column, cell] of cells.entries()) {
      const name = STATS_COLUMNS.get(columns[column]!);
      if (name) found.push([name, cell]);
    }
  }
  if (isAwaitingRow) notes.push((m) => m.noRow);
  return found;
}

/** `other` and `clientFps` are matched only so that their numbers go to nothing else. */
const LABELS = {
  tick: 'tick[ _-]?rate|tick ?率|tick',
  fps: '(?:server|sv)[ _]?fps|服务器 ?(?:fps|帧率)',
  sv: 'sv(?:ms)?',
  spread: '(?:\\+ ?/? ?-|±)(?:ms)?',
  var: 'var|~tick',
  players: 'players|player count|玩家数?|人数',
  humans: 'humans|真人',
  bots: 'bots|机器人数?',
  loss: 'loss|丢包率?',
  choke: 'choke|阻塞率?',
  ping: 'ping|latency|延迟',
  rate: 'rate',
  clientFps: 'fps|帧率',
  other:
    'lerp|up|cmd|(?:update|cmd|frame|refresh) rate|max(?:imum)?[ -]players|最大(?:玩家数?|人数)',
};
type Label = keyof typeof LABELS;

const NUMBER = String.raw`-?(?:\d{1,3}(?: \d{3})+(?![\d.,]| ?tick)|\d+(?:[.,']\d+)*|\.\d+)`;
const UNIT = String.raw`(?: *(?:%|毫秒|(?:msec|ms|μs|us|hz|k?b?/s|k|s)(?![a-z])))?`;
/** The rest of a range, or of a number with a gap in it. It goes into the field too, which then refuses it. */
const TAIL = String.raw`(?:(?: *(?:[-~到至]|to) *| ?\. ?|e)\d+(?:[.,]\d+)?(?![\d.]| *(?:%|ms|tick|player)? *(?:tick|player|human|bot|loss|choke|ping)(?! *[:=]| *\d))${UNIT})?`;
const LINK = String.raw`(?:[\s:="*~≈|→\x60]|[-=]>|[-—] |\((?=[\d.,]+ ?(?:%|ms)?\))|\b(?:is|was|of|at|about|around|like|roughly|hits|sits|(?:goes|spikes|jumps)(?: up)? to)\b|[是为约]|大[约概])*`;
const ANY_LABEL = Object.entries(LABELS)
  .map(([name, words]) => `(?<${name}>${words})`)
  .join('|');
/** A label and then its number, or one of the few that people put the other way: "128 tick", "5% loss". */
const PAIR = new RegExp(
  String.raw`(?:(?<![a-z_])|(?=[^a-z]))(?:${ANY_LABEL})${LINK}(?<value>${NUMBER}${UNIT}${TAIL})|` +
    String.raw`(?<![\w.:/]|\d,)(?<before>(?:\d+[-~])?\d+(?:[.,]\d+)?(?: *(?:%|ms))?)[ -]*(?:packet |are |[个名位] *)?` +
    String.raw`(?<after>tick|players?|people|humans?|bots?|玩家|真?人|机器人|loss|choke|ping|fps)(?! *[:=]|[a-z])`,
  'g',
);
const LABELS_AFTER: Readonly<Record<string, Label>> = {
  tick: 'tick',
  human: 'humans',
  humans: 'humans',
  真人: 'humans',
  bot: 'bots',
  bots: 'bots',
  机器人: 'bots',
  loss: 'loss',
  choke: 'choke',
  ping: 'ping',
  fps: 'clientFps',
};

/** Older Source games print "sv: 66.7 var: 0.5 msec", where `sv` is frames a second. */
const isOlderSv = (value: string, next?: { label: Label; value: string }): boolean =>
  Number(value) >= 20 && next?.label === 'var' && next.value.endsWith('msec');

function readLabels(text: string, notes: Note[]): Found[] {
  const pairs = [...text.replace(/[^\S\n]/g, ' ').matchAll(PAIR)].map(({ groups }) => {
    const { value, before, after } = groups!;
    const label = after
      ? (LABELS_AFTER[after] ?? 'players')
      : (Object.keys(LABELS) as Label[]).find((name) => groups![name])!;
    return { label, value: value ?? before! };
  });
  const found: Found[] = [];
  for (const [index, { label, value }] of pairs.entries()) {
    // The first line of net_graph has a var of its own, which is about the player's frames.
    if (label === 'var' && pairs[index - 1]?.label === 'clientFps')
      notes.push((m) => m.clientVar(quote(value)));
    else if (label === 'sv' && isOlderSv(value, pairs[index + 1])) {
      notes.push((m) => m.svIsFps(quote(value)));
      found.push(['fps', value]);
    } else if (label === 'clientFps') {
      if (pairs[index + 1]?.label !== 'var') notes.push((m) => m.clientFps(quote(value)));
    } else if (label !== 'other') found.push([label, value]);
  }
  return found;
}
