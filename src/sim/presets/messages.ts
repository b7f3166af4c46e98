import { defineMessages } from '../../i18n/catalogue.ts';
import type { PresetName } from './presets.ts';

export const presetMessages = defineMessages<Record<PresetName, { name: string; about: string }>>({
  en: {
    steady: {
      name: 'Steady',
      about: 'At 300 fps on 64 tick, most frames run no tick and are drawn all the same.',
    },
    sixtyOnSixtyFour: {
      name: '60 fps on 64 tick',
      about: 'Each frame leaves a little over, until one has to run two ticks.',
    },
    hitch: {
      name: 'A hitch',
      about: 'One frame takes 250 ms. The next catches up on 100 ms, and the rest is lost.',
    },
    overloaded: {
      name: 'An overloaded server',
      about:
        'A tick costs more than it is worth, so frames grow until the clamp holds them. With five players it keeps up.',
    },
    dedicated: {
      name: 'Dedicated',
      about: 'No rendering and no fps_max: the server sleeps until the next tick is due.',
    },
    threaded: {
      name: 'Threaded',
      about: 'The server ticks on a worker while the main thread renders.',
    },
    changeLevel: {
      name: 'A change of level',
      about: 'The load makes one long frame, and short frames keep the game from racing after it.',
    },
    failedMap: {
      name: 'A failed map',
      about: 'The load fails, and the host goes back to running with no server.',
    },
    fullQueue: {
      name: 'A full queue',
      about:
        'The GPU can take 125 fps, so frames queue up for it. Lower fps_max to 120, and the delay falls.',
    },
    missedRefresh: {
      name: 'A missed refresh',
      about:
        'With vsync, one slow frame on the GPU misses its refresh, and the frame before it is shown twice.',
    },
    prediction: {
      name: 'Prediction and a correction',
      about:
        'You run ahead of the server, until a blast that the client could not foresee throws you back.',
    },
    lagCompensation: {
      name: 'Lag compensation',
      about:
        'With a ping of 150 ms you shoot where the target is drawn, and the server rewinds it to judge.',
    },
    packetLoss: {
      name: 'Packet loss',
      about:
        'Backups cover most lost commands. Where they do not, the server guesses, and you are corrected.',
    },
    choke: {
      name: 'Choke',
      about:
        'Ten players need more bytes than this rate allows, so the server skips every second snapshot.',
    },
    duel: {
      name: 'A duel',
      about:
        'You step out from a corner. The other player reacts 50 ms faster than you, and still loses.',
    },
    tenPlayers: {
      name: 'Ten players',
      about:
        'Ten real clients share a server at 128 tick, each with its own ping and its own picture.',
    },
    doorAndGrenade: {
      name: 'A door and a grenade',
      about:
        'A button opens the door through the I/O queue; a grenade thinks once, is marked, and is freed.',
    },
  },
  zh: {
    steady: { name: '稳定运行', about: '64 tick 下跑 300 fps，大多数帧不执行 tick，但照样绘制。' },
    sixtyOnSixtyFour: {
      name: '64 tick 下的 60 fps',
      about: '每帧都剩下一点时间，攒够了就有一帧要执行两个 tick。',
    },
    hitch: { name: '一次卡顿', about: '有一帧用了 250 ms。下一帧只追回 100 ms，其余的就此丢失。' },
    overloaded: {
      name: '过载的服务器',
      about:
        '一个 tick 的开销超过了它代表的时间，帧越来越长，直到被上限截住。减到五名玩家就跟得上了。',
    },
    dedicated: {
      name: '专用服务器',
      about: '不渲染，也不看 fps_max：服务器一直休眠到下一个 tick。',
    },
    threaded: { name: '多线程', about: '主线程渲染的同时，服务器在工作线程上执行 tick。' },
    changeLevel: { name: '换图', about: '加载造成一个很长的帧，随后的短帧避免游戏猛追进度。' },
    failedMap: { name: '地图加载失败', about: '加载失败，宿主回到没有服务器的运行状态。' },
    fullQueue: {
      name: '排满的队列',
      about: 'GPU 每秒只能处理 125 帧，各帧只好排队。把 fps_max 降到 120，延迟就会下降。',
    },
    missedRefresh: {
      name: '错过一次刷新',
      about: '开启垂直同步时，GPU 上慢了的一帧错过了刷新，前一帧因此显示了两次。',
    },
    prediction: {
      name: '预测与纠正',
      about: '你跑在服务器前面，直到一次客户端无法预见的爆炸把你拉回去。',
    },
    lagCompensation: {
      name: '延迟补偿',
      about: 'ping 为 150 ms 时，你朝画面上的靶子开枪，服务器把它回溯之后再判定。',
    },
    packetLoss: {
      name: '丢包',
      about: '备份命令能补上大多数丢失的命令。补不上时服务器只能猜，你就会被纠正。',
    },
    choke: {
      name: '阻塞（choke）',
      about: '十名玩家需要的字节数超出了这个 rate，服务器只好每两个快照跳过一个。',
    },
    duel: { name: '对枪', about: '你从拐角后拉出来。对方的反应比你快 50 ms，却还是输了。' },
    tenPlayers: {
      name: '十名玩家',
      about: '十个真实客户端共用一台 128 tick 的服务器，各有各的 ping 和画面。',
    },
    doorAndGrenade: {
      name: '门与手雷',
      about: '按钮通过 I/O 队列打开门；手雷思考一次，被标记，然后被释放。',
    },
  },
});
