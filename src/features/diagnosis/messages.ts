import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount, formatNumber as n } from '../../i18n/format.ts';

export const inputMessages = defineMessages({
  en: {
    labels: {
      tick: 'Tick rate',
      sv: 'sv',
      spread: '+-',
      var: 'var',
      fps: 'Server FPS',
      players: 'Players',
      loss: 'loss',
      choke: 'choke',
      ping: 'ping',
      rate: 'rate',
    },
    unit: (text: string, unit: string) =>
      `${text} is not understood. Give one number${unit && `, in ${unit}`}.`,
    range: (text: string) => `${text} is a range. Give one number, from the worst moment.`,
    whole: 'Give a whole number.',
    tooLong: (limit: number) =>
      `This is more than ${n(limit)} characters. Paste only the lines of stats or net_graph.`,
    nothing:
      'No numbers were recognised. Write each after its name, as in “sv 6.9 var 1.2”, or fill in the fields.',
    repeated: (names: string[]) =>
      `More than one value was found for: ${names.join(', ')}. The last of each is used.`,
    columns: (count: number, columns: number) =>
      `A row of stats has ${count} numbers under ${columns} headings, so it was left out. Paste the whole row, on one line.`,
    unlabelled: 'A row of numbers has no names, so it was left out. Paste its heading too.',
    noHeading: 'Ten numbers with no heading were read as a row of CS:GO’s stats.',
    noRow: 'The heading of stats has no row of numbers under it.',
    clientVar: (value: string) =>
      `The var of ${value} follows fps, so it is about the player’s own PC and was left out. The server’s var is the one after sv.`,
    clientFps: (value: string) =>
      `The fps of ${value} was taken to be the player’s, and left out. If it is the server’s, put it in Server FPS.`,
    svIsFps: (value: string) =>
      `In an older net_graph, with var in msec, sv is the server’s FPS. So ${value} was put in Server FPS.`,
    noNumber: (names: string[]) =>
      `No number was found straight after: ${names.join(', ')}. If you have one, put it in its field.`,
    botsAdded: (people: number, bots: number) =>
      `Bots cost the server time too, so Players is ${people + bots}: ${formatCount(people, 'human')} and ${formatCount(bots, 'bot')}.`,
    botsAmong: (players: number) =>
      `The bots were taken to be among the ${formatCount(players, 'player')}. If they are extra, add them to Players.`,
    capped: (cap: number) =>
      `sv_maxrate holds every player’s rate to ${n(cap)}. If there is choke, raise that first.`,
  },
  zh: {
    labels: {
      tick: 'tick 率',
      sv: 'sv',
      spread: '+-',
      var: 'var',
      fps: '服务器 FPS',
      players: '玩家数',
      loss: 'loss',
      choke: 'choke',
      ping: 'ping',
      rate: 'rate',
    },
    unit: (text, unit) => `看不懂 ${text}。请只填一个数${unit && `，单位是 ${unit}`}。`,
    range: (text) => `${text} 是一个范围。请只填一个数，取最糟的那一刻。`,
    whole: '请填整数。',
    tooLong: (limit) => `内容超过了 ${n(limit)} 个字符。请只贴 stats 或 net_graph 的那几行。`,
    nothing: '没有认出任何数字。请把数字写在名字后面，如“sv 6.9 var 1.2”，或者直接填下面的各栏。',
    repeated: (names) => `${names.join('、')} 出现了不止一个值，取的是最后一个。`,
    columns: (count, columns) =>
      `stats 的表头有 ${columns} 列，有一行却是 ${count} 个数，已略去。请把整行贴在同一行里。`,
    unlabelled: '有一行数字没有名字，已略去。请连表头一起贴。',
    noHeading: '十个没有表头的数字，已按 CS:GO 的 stats 来读。',
    noRow: 'stats 的表头下面没有数字。',
    clientVar: (value) =>
      `var ${value} 跟在 fps 后面，说的是玩家自己的电脑，已略去。服务器的 var 在 sv 后面。`,
    clientFps: (value) =>
      `fps ${value} 被当作玩家的帧率，已略去。如果是服务器的，请填到“服务器 FPS”里。`,
    svIsFps: (value) =>
      `旧版 net_graph（var 以 msec 为单位）里的 sv 是服务器的帧率，所以 ${value} 已填入“服务器 FPS”。`,
    noNumber: (names) =>
      `这些名称后面没有紧跟数字：${names.join('、')}。如果有数字，请填到对应的栏里。`,
    botsAdded: (people, bots) =>
      `机器人也占用服务器的时间，所以玩家数是 ${people + bots}：${people} 名真人加 ${bots} 个机器人。`,
    botsAmong: (players) =>
      `机器人已算在这 ${players} 名玩家之内。如果是另外的，请加到“玩家数”里。`,
    capped: (cap) => `sv_maxrate 把每个玩家的 rate 限制在 ${n(cap)}。如果有 choke，请先调高它。`,
  },
});

export const causeMessages = defineMessages({
  en: {
    overload: {
      name: 'An overloaded tick',
      meaning:
        'The server’s work fills its tick, or nearly, so the slower frames make the next ones late.',
      blind: 'They do not say whose work it is: the players’, a plugin’s, or just a slow core.',
      confirm: [
        'Read sv again with half the players or bots. If it falls a long way, they are the load.',
        'Unload the plugins one at a time, and read sv after each.',
        'Look at the one core that runs the server, not at the whole CPU. It should be close to full. The cures are less work, a faster core or a lower tick rate.',
      ],
    },
    stalls: {
      name: 'Occasional stalls',
      meaning: 'Most ticks fit, but now and then one takes far too long.',
      blind:
        'They do not say what the long ticks wait for. A plugin, a disk and a host that takes the core away in mid-tick look alike.',
      confirm: [
        'Watch for a minute. +- and var should jump together, and settle in between.',
        'Unload the plugins one at a time, starting with those that use a database or write files.',
        'If it goes on with none loaded, check the disk, and then the host, as for late wake-ups.',
      ],
    },
    'wake-ups': {
      name: 'Late wake-ups, as on a shared host',
      meaning: 'The work fits, but the machine does not wake the server on time.',
      blind:
        'They cannot tell a crowded virtual machine from another process, power saving or a coarse system timer.',
      confirm: [
        'Empty the server, with sv_hibernate_when_empty 0. If var stays high with nothing to do, it is the machine.',
        'Look for other processes on its core. On a virtual machine, look for steal time: “st” in top.',
        'Turn power saving off, or give the server a core of its own, and read var again.',
      ],
    },
    choke: {
      name: 'Choke from too low a rate',
      meaning: 'The server skips snapshots, because they do not fit in this player’s rate.',
      blind: 'They do not say whose limit it is: the player’s rate, or the server’s sv_maxrate.',
      confirm: [
        'Have the player raise rate. CS:GO’s default is 196608. Choke should fall at once.',
        'If nothing changes, or everyone has it, raise sv_maxrate on the server. 0 means no limit.',
        'Expect it to be worst in a fight, when snapshots are largest.',
      ],
    },
    loss: {
      name: 'Loss on the path',
      meaning: 'Packets leave the server and never reach this player.',
      blind:
        'They do not say where the packets die: on the player’s Wi-Fi, along the route, or on the server’s own connection.',
      confirm: [
        'Ask the other players. If all have loss at once, it is at the server’s end.',
        'If only one has, let them try a cable and stop any downloads.',
        'Run mtr or pathping to the server. Look for the hop where loss begins and lasts to the end.',
      ],
    },
    healthy: {
      name: 'These numbers look healthy',
      meaning: 'None of them shows a fault.',
      blind: 'They cover about a second, so a rare fault can hide between readings.',
      confirm: ['Read them again with the server full, at a moment when the game feels wrong.'],
    },
  },
  zh: {
    overload: {
      name: 'tick 过载',
      meaning: '服务器的活把 tick 占满或几乎占满，稍慢的帧就会让下一帧迟到。',
      blind: '看不出是谁的活：是玩家多，是某个插件，还是 CPU 单核太慢。',
      confirm: [
        '把玩家或机器人减掉一半，再看 sv。如果大幅下降，负担就来自他们。',
        '逐个卸载插件，每卸一个看一次 sv。',
        '看运行服务器的那一个核心，而不是整颗 CPU，它应当接近跑满。办法是减负、换更快的核心，或者降低 tick 率。',
      ],
    },
    stalls: {
      name: '偶发的耗时尖峰',
      meaning: '大多数 tick 都来得及，但时不时有一个耗时过长。',
      blind: '看不出那些长 tick 在等什么。插件、磁盘、宿主机在 tick 中途抢走核心，看起来都一样。',
      confirm: [
        '盯着看一分钟。+- 和 var 应当同时跳高，其余时候回落。',
        '逐个卸载插件，先从读写数据库或文件的开始。',
        '如果全卸了还是这样，先查磁盘，再按“唤醒不准时”的办法查机器。',
      ],
    },
    'wake-ups': {
      name: '唤醒不准时，常见于共享主机',
      meaning: '活干得完，是机器没有按时唤醒服务器。',
      blind: '分不清是虚拟机超售、别的进程、节能策略，还是系统定时器太粗。',
      confirm: [
        '设置 sv_hibernate_when_empty 0，再清空服务器。没活可干 var 还高，就是机器的问题。',
        '看同一核心上有没有别的进程。如果是虚拟机，看 top 里的 st（被宿主机占走的时间）。',
        '关掉节能，或者让服务器独占一个核心，再看 var。',
      ],
    },
    choke: {
      name: 'rate 太低造成的阻塞',
      meaning: '这名玩家的 rate 装不下快照，服务器只好跳过一部分。',
      blind: '看不出是谁的限制：是玩家的 rate，还是服务器的 sv_maxrate。',
      confirm: [
        '让玩家调高 rate，CS:GO 的默认值是 196608。choke 应当立刻下降。',
        '如果没有变化，或者人人都有，就调高服务器的 sv_maxrate，0 表示不限。',
        '交火时快照最大，choke 也应当最严重。',
      ],
    },
    loss: {
      name: '线路丢包',
      meaning: '包离开了服务器，却没有到达这名玩家。',
      blind: '看不出包丢在哪里：玩家的 Wi-Fi、中间的路由，还是服务器自己的网络。',
      confirm: [
        '问问其他玩家。如果大家同时丢包，问题就在服务器这一端。',
        '如果只有一个人，让他换网线，并停掉下载。',
        '对服务器运行 mtr 或 pathping，找出从哪一跳开始丢、并且一直丢到终点。',
      ],
    },
    healthy: {
      name: '这些数字看起来正常',
      meaning: '没有哪一个显示出故障。',
      blind: '它们只涵盖大约一秒，偶发的故障可能正好没被看到。',
      confirm: ['等服务器满员、游戏感觉不对的时候，再读一次。'],
    },
  },
});

export const answerMessages = defineMessages({
  en: {
    likely: 'Likely cause',
    fills: (sv: number, share: number, tickMs: number) =>
      `sv is ${n(sv, 2)} ms, or ${n(100 * share, 0)}% of a tick of ${n(tickMs)} ms.`,
    slow: (fps: number, tickrate: number) =>
      `It runs ${n(fps)} frames a second at ${n(tickrate)} tick.`,
    uneven: (name: string, ms: number) => `${name} is ${n(ms, 3)} ms.`,
    share: (name: string, percent: number) => `Here ${name} is ${n(percent)}%.`,
    also: 'The numbers also show:',
    fromFps: (tickrate: number) => `No tick rate was given. The server’s FPS suggests ${tickrate}.`,
    assumed: 'No tick rate was given, so 64 is assumed.',
    at128: (name: string) => `At 128 tick the answer would be “${name}”, so fill it in.`,
    blind: 'What the numbers cannot tell',
    confirm: 'How to confirm it',
    doubts: {
      emptyServer:
        'The server is empty. It may be hibernating, which makes it slow on purpose: read it again with players on.',
      fpsMismatch:
        'The server’s FPS does not fit this tick rate. Check the tick rate, and that the FPS is not a player’s.',
      noSv: 'Without sv, too much work cannot be told from the server’s other faults.',
      noSpread: 'Without +-, late wake-ups cannot be told from stalls inside the tick.',
      noVar: 'Without var, late wake-ups would not show.',
      littleRoom: 'The server’s work fits, but leaves little room for more players.',
      noServer: 'Nothing here is about the server itself. Add sv, +- and var to check it too.',
      noLink: 'To check a player’s connection, add both loss and choke from their net_graph.',
      highRate: 'This rate is already CS:GO’s default or more, so look at sv_maxrate first.',
      highPing: 'The ping is high. That makes everything late, but is not a fault of the server.',
    },
    run: 'A run with this cause',
    healthyRun: 'A healthy run',
    model: 'A model, not a measurement of your server',
    searching: 'Looking for a run that shows your numbers…',
    number: 'Number',
    yours: 'Yours',
    modelled: 'The run',
    differs: 'differs',
    matches:
      'It shows much the same numbers. So this cause could give them, which does not prove that it did.',
    misses: (names: string[]) =>
      `This is the nearest run found, and it does not match your ${names.join(', ')}. Something else may be at work too, or the numbers may come from different moments.`,
    setup: (players: number, tickrate: number, workMs: number) =>
      `Planted in it: ${n(workMs)} ms of work a tick, for ${players} ${players === 1 ? 'player' : 'players'} at ${n(tickrate)} tick`,
    stall: (ms: number, everyMs: number) => `; a stall of ${n(ms)} ms every ${n(everyMs, 0)} ms`,
    late: (ms: number, everyMs: number) =>
      `; a sleep that is ${n(ms, 2)} ms longer every ${n(everyMs, 0)} ms`,
    lossy: (percent: number) => `; a path that drops ${n(percent)}% of packets`,
    rate: (rate: number) =>
      `; a rate of ${n(rate, 0)}, which suits our small packets and not CS:GO’s`,
    readAt: (seconds: number) => `. The numbers are from ${n(seconds, 2)} s in.`,
    openInLab: 'Open this run in the lab',
  },
  zh: {
    likely: '可能的原因',
    fills: (sv, share, tickMs) =>
      `sv 是 ${n(sv, 2)} ms，占一个 tick（${n(tickMs)} ms）的 ${n(100 * share, 0)}%。`,
    slow: (fps, tickrate) => `tick 率是 ${n(tickrate)}，每秒却只跑 ${n(fps)} 帧。`,
    uneven: (name, ms) => `${name} 是 ${n(ms, 3)} ms。`,
    share: (name, percent) => `${name} 是 ${n(percent)}%。`,
    also: '这些数字还显示：',
    fromFps: (tickrate) => `没有给出 tick 率，从服务器 FPS 看应当是 ${tickrate}。`,
    assumed: '没有给出 tick 率，暂按 64 算。',
    at128: (name) => `如果是 128 tick，结论会是“${name}”，所以请把它填上。`,
    blind: '这些数字说明不了什么',
    confirm: '怎样确认',
    doubts: {
      emptyServer: '服务器上没有人。它可能正在空服休眠，那是故意变慢的，请等有玩家时再读一次。',
      fpsMismatch: '服务器 FPS 和这个 tick 率对不上。请核对 tick 率，并确认这不是玩家的帧率。',
      noSv: '没有 sv，就无法把活太多和服务器的其他毛病区分开。',
      noSpread: '没有 +-，就分不清是唤醒不准时，还是 tick 内部的尖峰。',
      noVar: '没有 var，就看不出唤醒是否准时。',
      littleRoom: '服务器的活还干得完，但再加玩家就没多少余地了。',
      noServer: '这里没有关于服务器本身的数字。补上 sv、+- 和 var，就能一并检查。',
      noLink: '要检查某名玩家的网络，请补上他 net_graph 里的 loss 和 choke。',
      highRate: '这个 rate 已经不低于 CS:GO 的默认值，所以先查 sv_maxrate。',
      highPing: 'ping 很高。这会让一切都变慢半拍，但不是服务器的故障。',
    },
    run: '带有这个原因的一次运行',
    healthyRun: '一次正常的运行',
    model: '这是模型，不是对你的服务器的测量',
    searching: '正在寻找数字和你一样的运行…',
    number: '读数',
    yours: '你的',
    modelled: '这次运行',
    differs: '不符',
    matches: '它的数字和你的大致相同。这说明该原因可以造成这些数字，但不能证明就是它。',
    misses: (names) =>
      `这是找到的最接近的一次运行，但 ${names.join('、')} 和你的对不上。也许还有别的原因，也许这些数字不是同一时刻的。`,
    setup: (players, tickrate, workMs) =>
      `它的设定是：${n(tickrate)} tick，${players} 名玩家，每个 tick 耗时 ${n(workMs)} ms`,
    stall: (ms, everyMs) => `；每隔 ${n(everyMs, 0)} ms 有一次 ${n(ms)} ms 的尖峰`,
    late: (ms, everyMs) => `；每隔 ${n(everyMs, 0)} ms 有一次休眠多睡 ${n(ms, 2)} ms`,
    lossy: (percent) => `；线路丢掉 ${n(percent)}% 的包`,
    rate: (rate) => `；rate 为 ${n(rate, 0)}，这是按我们的小包定的，不适用于 CS:GO`,
    readAt: (seconds) => `。读数取自第 ${n(seconds, 2)} 秒。`,
    openInLab: '在实验室里打开这次运行',
  },
});

export const formMessages = defineMessages({
  en: {
    paste: 'Paste the output of stats, or type what net_graph shows',
    server: 'The server',
    link: 'One player’s connection',
    submit: 'Diagnose',
    clear: 'Clear',
    faulty: 'Correct the marked fields, or empty them.',
    tooFew: 'Give at least one of sv, +-, var, Server FPS, loss and choke.',
    changed: 'The numbers have changed since the answer below.',
    cause: 'Planted cause',
    toConfirm: 'To confirm it:',
  },
  zh: {
    paste: '贴上 stats 的输出，或者照着 net_graph 输入',
    server: '服务器',
    link: '某名玩家的网络',
    submit: '诊断',
    clear: '清空',
    faulty: '请改正标出的各栏，或者把它们清空。',
    tooFew: 'sv、+-、var、服务器 FPS、loss 和 choke 至少要填一个。',
    changed: '数字改过了，下面还是之前的结论。',
    cause: '设定的原因',
    toConfirm: '确认的办法：',
  },
});
