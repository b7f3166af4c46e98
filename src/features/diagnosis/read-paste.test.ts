import { expect, test } from 'vitest';
import { MAX_PASTE_LENGTH, readPaste } from './read-paste.ts';
import { readFields } from './readings.ts';

function read(text) {
  const { typed, notes } = readPaste(text);
  return { ...readFields(typed), notes: notes.map(({ en }) => en).join(' ') };
}

const HEADING = '  CPU   NetIn   NetOut    Uptime  Maps   FPS   Players  Svms    +-ms   ~tick';
const ROW = '  10.0  8000.0  64000.0  12  1  119.5  16  7.10  1.60  1.250';
const STATS = `${HEADING}\n${ROW}\n`;
const fullWidth = (text) =>
  text
    .replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0))
    .replaceAll(' ', '\u3000');
const eachLine = (change) => [HEADING, ROW].map(change).join('\n');

test.each([
  ['as printed', STATS],
  ['from Windows', `\ufeff${STATS.replaceAll('\n', '\r\n')}`],
  ['in capitals', STATS.toUpperCase()],
  ['with decimal commas', STATS.replaceAll('.', ',')],
  ['in full width', fullWidth(STATS)],
  ['with tabs', STATS.replace(/ +/g, '\t')],
  ['with no-break spaces', STATS.replaceAll(' ', '\u00a0')],
  ['with commas', eachLine((line) => line.trim().replace(/ +/g, ','))],
  [
    'among other lines',
    `] rcon stats\n\`\`\`\n${STATS}\`\`\`\nL 01/02/2020 - 10:11:12: rcon from x`,
  ],
  ['on one line', `stats ${HEADING} ${ROW}`],
  ['quoted', eachLine((line) => `> ${line}`)],
  ['in colour', eachLine((line) => `\u001b[1;32m${line}\u001b[0m\0`)],
  ['in another order', eachLine((line) => line.trim().split(/ +/).reverse().join(' '))],
  ['with an unused cell spoilt', STATS.replace('8000.0', 'n/a')],
  ['from a log', eachLine((line) => `[10:11:12] ${line}`)],
])('stats is read %s', (_, text) => {
  expect(read(text)).toEqual({
    readings: { fps: 119.5, players: 16, sv: 7.1, spread: 1.6, var: 1.25 },
    faults: {},
    notes: '',
  });
});

test.each([
  'ping: 35 ms loss: 2% choke: 10%\ntick:128.0 sv: 6.9 +- 1.8 ms var: 1.204 ms up:128.0/s cmd:128.0/s',
  'TICK=128, SV=6,9ms ±1,8, VAR=1,204, Loss 2 %, Choke 10 %, Ping 35',
  '128 tick, 35ms ping, 2% packet loss, 10% choke. sv is 6.9 +/- 1.8 and var is 1.204',
  'tick - 128\n`sv` -> 6.9 (+-1.8) var (1.204) | loss | 2 | choke => 10 | ping — 35',
  '128 tick, +- 1.8, sv/var 6.9/1.204, ping / loss / choke: 35 ms / 2% / 10%',
  'tickrate128 sv6.9+-1.8 var1.204 loss2 choke10 ping35',
  'tick 率：１２８　ｓｖ：６。９毫秒±１．８，var 1.204，丢包2％，阻塞10％，延迟35',
  'tick\n128\nticks a second\nsv\n6.9 ms\n+-\n1.8 ms\nvar\n1204 µs\nping\n35 ms\nloss\n2%\nchoke\n10%\nsnapshots skipped for rate\nin\n5.1 kB/s\none tick, 7.8 ms',
  'in: 412 25.3k/s lerp: 31.2 ms loss 2% choke 10% ping 35 -tickrate 128 cl_updaterate 64 sv_maxrate 0 sv 6.9 +- 1.8 var 1.204',
])('net_graph is read from %j', (text) => {
  expect(read(text)).toEqual({
    readings: { tick: 128, sv: 6.9, spread: 1.8, var: 1.204, loss: 2, choke: 10, ping: 35 },
    faults: {},
    notes: '',
  });
});

test.each([
  ['fps: 240 var: 4.1 ms ping: 20 ms\nsv: 2.0 var: 0.01', { ping: 20, sv: 2, var: 0.01 }, 'own PC'],
  ['fps 240 var 4.1', {}, 'own PC'],
  ['fps 100 sv 2', { sv: 2 }, 'put it in Server FPS'],
  ['sv 2, later sv 9', { sv: 9 }, 'The last of each'],
  [`${HEADING}\n10.0 8000.0 64000.0`, {}, '3 numbers under 10 headings'],
  [HEADING, {}, 'no row'],
  ['6.9 1.8 1.2', {}, 'no names'],
  [ROW, { fps: 119.5, players: 16, sv: 7.1, spread: 1.6, var: 1.25 }, 'no heading'],
  [
    'CPU In (KB/s) Out (KB/s) Uptime Users FPS Players\n1 2 3 4 5 63.9 10',
    { fps: 63.9, players: 10 },
    '',
  ],
  ['server fps 100, 20 players, rate "196,608"', { fps: 100, players: 20, rate: 196608 }, ''],
  [
    'loss: 0 choke: 12\nsv: 64.0 var: 0.31 msec',
    { loss: 0, choke: 12, fps: 64, var: 0.31 },
    'older',
  ],
  ['sv 24 ms var 3 msec', { sv: 24, var: 3 }, ''],
  [
    'my sv is like 12ms, var ~4, choke spikes to 30%, no loss',
    { sv: 12, var: 4, choke: 30, loss: 0 },
    '',
  ],
  ['sv 大约 12，没有丢包', { sv: 12, loss: 0 }, ''],
  ['sv goes red, maybe 12. choke 30%', { choke: 30 }, 'straight after: sv.'],
  ['choke 20% rate 80000 "sv_maxrate" = "30000"', { choke: 20, rate: 80000 }, 'rate to 30,000'],
  ['loss/choke 5, sv 2', { sv: 2 }, 'straight after: choke, loss.'],
  ['sv 2, var jumps about', { sv: 2 }, 'straight after: var.'],
  ['sv 2\n# userid name ping loss\n# 2 1 "sv 99" 35 0', { sv: 2 }, ''],
  ['it lags', {}, 'No numbers'],
  ['sv 1 '.repeat(MAX_PASTE_LENGTH), {}, '20,000 characters'],
])('what is chosen or left out is said (%#)', (text, readings, note) => {
  expect(read(text).readings).toEqual(readings);
  expect(read(text).notes).toContain(note);
});

test.each([
  ['players : 10 humans, 2 bots (20/0 max) (not hibernating)', '10 humans and 2 bots'],
  ['players : 10 humans 2 bots', '10 humans and 2 bots'],
  ['10 humans,2 bots', '10 humans and 2 bots'],
  ['players: 12 humans: 11 bots: 1', '11 humans and 1 bot.'],
  ['10 players + 2 bots', '10 humans and 2 bots'],
  ['5v5 and 2 bots', '10 humans and 2 bots'],
  ['10个人，2个机器人', '10 humans and 2 bots'],
  ['12 bots', '0 humans and 12 bots'],
  ['12 players (2 bots)', 'among the 12'],
  ['12 players, of which 2 are bots', 'among the 12'],
  ['12 名玩家，其中 2 个 bot', 'among the 12'],
  ['players : 12 humans, 0 bots (20/0 max)', ''],
  ['6v6', ''],
  ['12/20 players', ''],
  ['players 12/20', ''],
  ['12 people, max players 20', ''],
])('%j is twelve players', (text, note) => {
  expect(read(`${text}\nsv 6`)).toEqual({
    readings: { players: 12, sv: 6 },
    faults: {},
    notes: note && expect.stringContaining(note),
  });
});

test('the players of stats are all of them', () => {
  expect(read(`${STATS}with 2 bots`).readings.players).toBe(16);
});

test.each([
  ['sv 5-7 var 1', 'sv', 'is a range'],
  ['sv: 5ms to 12ms var 1', 'sv', 'is a range'],
  ['choke 10~20% loss 0 var 1', 'choke', 'is a range'],
  ['5-10% loss, var 1', 'loss', 'is a range'],
  [STATS.replace('7.10', 'n/a').replace('1.250', '1'), 'sv', 'n/a'],
  ['sv 6. 9 var 1', 'sv', '"6. 9"'],
])('%j is refused, and not read as its first number', (text, name, message) => {
  const { readings, faults } = read(text);
  expect(faults[name].en).toContain(message);
  expect(readings.var).toBe(1);
});

test.each(['sv 6 - 20 players in 128 tick', 'sv 6. 20 players. 128 tick'])(
  'the numbers of %j stay apart',
  (text) => expect(read(text).readings).toEqual({ sv: 6, players: 20, tick: 128 }),
);

test.each([
  ['rate', '196 608', 196608],
  ['rate', '786.432', 786432],
  ['rate', '128k', 128000],
  ['var', '0,012 MS', 0.012],
  ['sv', '0.007 s', 7],
  ['tick', '102,4 Hz', 102.4],
  ['loss', '0.5', 0.5],
])('the field %s reads %j', (name, text, value) => {
  expect(readFields({ [name]: text }).readings).toEqual({ [name]: value });
});

test.each([
  ['ping', '1,000', /1,000/],
  ['sv', '5-7', /"5-7"/],
  ['sv', '7%', /in ms/],
  ['sv', '7 constructor', /in ms/],
  ['sv', '-1', /0.*250/],
  ['loss', '101', /0.*100/],
  ['tick', '1000', /20.*128/],
  ['players', '2.5', /whole/],
  ['var', '<b>high</b>', /"<b>high<\/b>"/],
])('the field %s refuses %j', (name, text, message) => {
  const { readings, faults } = readFields({ [name]: text });
  expect(readings).toEqual({});
  expect(faults[name].en).toMatch(message);
});
