import type { Term } from './term.ts';

export const NETWORK_TERMS: readonly Term[] = [
  {
    id: 'listen-server',
    term: { en: 'listen server', zh: '监听服务器' },
    meaning: {
      en: 'A server that runs inside a player’s own game, in the same frames.',
      zh: '跑在玩家自己游戏进程里的服务器，与客户端共用同样的帧。',
    },
    chapter: 'server-tick',
  },
  {
    id: 'dedicated-server',
    term: { en: 'dedicated server', zh: '专用服务器' },
    meaning: {
      en: 'A server with no player and no picture of its own.',
      zh: '自己没有玩家、也没有画面的服务器。',
    },
    chapter: 'server-tick',
  },
  {
    id: 'loopback',
    term: { en: 'loopback', zh: '本地回环' },
    meaning: {
      en: 'The link between a client and a server in one process. Packets cross it through memory.',
      zh: '同一进程里客户端与服务器之间的连接，数据包直接走内存。',
    },
    chapter: 'final-tick',
  },
  {
    id: 'user-command',
    term: { en: 'user command', zh: '用户命令' },
    meaning: {
      en: 'One tick of a player’s input: movement, view angles and buttons.',
      zh: '玩家在一个 tick 里的输入：移动、视角和按键。',
    },
    chapter: 'final-tick',
  },
  {
    id: 'choked-command',
    term: { en: 'held command', zh: '暂缓的命令' },
    meaning: {
      en: 'A user command that was made but held back, to ride in the next packet. The engine’s code calls it choked, but it is not the choke of net_graph.',
      zh: '已经生成却没有立即发出的用户命令，会搭下一个包一起走。引擎的代码称之为 choked，但它不是 net_graph 里的 choke。',
    },
    chapter: 'final-tick',
  },
  {
    id: 'snapshot',
    term: { en: 'snapshot', zh: '快照' },
    meaning: {
      en: 'The state of the world at one tick, as the server sends it to a client.',
      zh: '服务器发给客户端的、某个 tick 上的世界状态。',
    },
    chapter: 'server-tick',
  },
  {
    id: 'delta',
    term: { en: 'delta', zh: '增量' },
    meaning: {
      en: 'A snapshot that holds only what has changed since its baseline.',
      zh: '只包含相对于基准的变化的快照。',
    },
    chapter: 'packet',
  },
  {
    id: 'baseline',
    term: { en: 'baseline', zh: '基准' },
    meaning: {
      en: 'The earlier snapshot that a delta is measured from: the newest that the client has acknowledged.',
      zh: '增量所参照的那份较早的快照，即客户端确认过的最新一份。',
    },
    chapter: 'packet',
  },
  {
    id: 'acknowledgement',
    term: { en: 'acknowledgement', zh: '确认' },
    meaning: {
      en: 'A note in a packet that names the newest snapshot, or command, that its sender has received.',
      zh: '数据包里的一条附言，说明发送方收到的最新快照或命令是哪一个。',
    },
    chapter: 'packet',
  },
  {
    id: 'choke',
    term: { en: 'choke', zh: '阻塞' },
    meaning: {
      en: 'The share of snapshots that the server skips, to stay within a client’s rate.',
      zh: '服务器为了不超过客户端的 rate 而跳过的快照所占的比例。',
    },
    chapter: 'packet',
  },
  {
    id: 'loss',
    term: { en: 'loss', zh: '丢包' },
    meaning: {
      en: 'The share of packets that are sent and never arrive.',
      zh: '发出了却没有送达的数据包所占的比例。',
    },
    chapter: 'packet',
  },
  {
    id: 'sign-on',
    term: { en: 'sign-on', zh: '登入' },
    meaning: {
      en: 'The time in which a client is connected to a level but not yet active in it.',
      zh: '客户端已经连上关卡、但还没有正式进入游戏的那段时间。',
    },
    chapter: 'host-state',
  },
  {
    id: 'prediction',
    term: { en: 'prediction', zh: '预测' },
    meaning: {
      en: 'The client running its own commands at once, without waiting for the server’s answer.',
      zh: '客户端不等服务器答复，先把自己的命令执行一遍。',
    },
    chapter: 'prediction',
  },
  {
    id: 'lag-compensation',
    term: { en: 'lag compensation', zh: '延迟补偿' },
    meaning: {
      en: 'The server moving the other players back to where the shooter saw them, to judge a shot.',
      zh: '判定一枪时，服务器把其他玩家倒回开枪者当时看到的位置。',
    },
    chapter: 'whose-time',
  },
  {
    id: 'tick-base',
    term: { en: 'tick base', zh: 'tickBase' },
    meaning: {
      en: 'A player’s own clock on the server. It moves on by one for each command of theirs that runs.',
      zh: '服务器上每位玩家自己的时钟，每执行这位玩家的一条命令就加一。',
    },
    chapter: 'whose-time',
  },
  {
    id: 'peekers-advantage',
    term: { en: 'peeker’s advantage', zh: '探身优势' },
    meaning: {
      en: 'How much faster a player who holds a corner must react than one who steps round it: about the holder’s ping and interpolation delay.',
      zh: '架枪的一方必须比探身的一方反应快多少才能打平，大约等于架枪方的 ping 加插值延迟。',
    },
    chapter: 'duel',
  },
  {
    id: 'sub-tick-input',
    term: { en: 'sub-tick input', zh: 'sub-tick 输入' },
    meaning: {
      en: 'Commands that say when in their tick each key was pressed. Tickscope has a model of the idea, off by default, which is not CS2’s behaviour.',
      zh: '命令里注明每次按键发生在 tick 的哪个位置。Tickscope 有这一思路的模型，默认关闭，不代表 CS2 的实际行为。',
    },
    chapter: 'sub-tick',
  },
  {
    id: 'think',
    term: { en: 'think', zh: '思考' },
    meaning: {
      en: 'An entity’s scheduled turn to run its own logic.',
      zh: '实体按预定的时间执行一次自己的逻辑。',
    },
    chapter: 'game-frame',
  },
  {
    id: 'string-table',
    term: { en: 'string table', zh: '字符串表' },
    meaning: {
      en: 'A numbered list of names that the server keeps in step with its clients. It may be written only during a tick.',
      zh: '服务器与客户端保持同步的一张带编号的名字表，只能在 tick 期间写入。',
    },
    chapter: 'server-tick',
  },
  {
    id: 'hibernation',
    term: { en: 'hibernation', zh: '空服休眠' },
    meaning: {
      en: 'An empty dedicated server sleeping in place of running the game.',
      zh: '没有玩家的专用服务器不再运行游戏逻辑，改为休眠。',
    },
    chapter: 'server-tick',
  },
];
