import type { Catalogue } from '../../i18n/catalogue.ts';

/** An instant or a counter that the reader should know of, and the chapter that explains it. */
export interface NotableEvent extends Catalogue<[label: string, explanation: string]> {
  chapter: string;
}

/** Instants that are errors. */
export const FAULTS: Record<string, NotableEvent> = {
  HostError: {
    chapter: 'failures',
    en: ['host error', 'The rest of the frame is abandoned, and the game is left.'],
    zh: ['宿主错误', '本帧余下的部分被放弃，并退出当前游戏。'],
  },
  WatchdogExpired: {
    chapter: 'failures',
    en: ['watchdog expired', 'A frame ran past the watchdog’s limit.'],
    zh: ['看门狗超时', '有一帧超过了看门狗的时限。'],
  },
  TimedOut: {
    chapter: 'failures',
    en: ['timed out', 'Nothing came from the other side for too long.'],
    zh: ['连接超时', '太久没有收到对方的消息。'],
  },
  LevelFailed: {
    chapter: 'failures',
    en: ['level failed', 'The map could not be loaded.'],
    zh: ['关卡加载失败', '地图无法加载。'],
  },
  LockedTableWrite: {
    chapter: 'server-tick',
    en: [
      'write to a locked string table',
      'A string table was changed outside the part of the tick that allows it.',
    ],
    zh: ['写入已锁定的字符串表', '在 tick 中不允许修改的阶段修改了字符串表。'],
  },
};

/** Other instants. Where labels compete for room, the earlier in this table wins. */
export const MOMENTS: Record<string, NotableEvent> = {
  DemoEnded: {
    chapter: 'failures',
    en: ['demo ended', 'The demo ran out, and the rest of the frame is abandoned.'],
    zh: ['demo 结束', 'demo 播放完毕，本帧余下的部分被放弃。'],
  },
  LevelStarted: {
    chapter: 'host-state',
    en: ['level started', 'The server has a new level running.'],
    zh: ['关卡开始', '服务器开始运行新关卡。'],
  },
  SignedOn: {
    chapter: 'host-state',
    en: ['signed on', 'The player is in the game.'],
    zh: ['进入游戏', '玩家已进入游戏。'],
  },
  KeyPressed: {
    chapter: 'whose-time',
    en: ['key press', 'A key went down. It waits for the next tick’s input.'],
    zh: ['按键', '有键按下，等待下一个 tick 的输入阶段。'],
  },
  ShotHit: {
    chapter: 'whose-time',
    en: ['hit', 'The server judged a shot: it hit a player.'],
    zh: ['命中', '服务器判定了一次射击：命中玩家。'],
  },
  ShotMissed: {
    chapter: 'whose-time',
    en: ['miss', 'The server judged a shot: it hit nobody.'],
    zh: ['未中', '服务器判定了一次射击：没有命中。'],
  },
  CommandsDropped: {
    chapter: 'whose-time',
    en: ['commands dropped', 'More commands came than the player had earned movement time for.'],
    zh: ['命令被丢弃', '到达的命令超出了玩家积攒的移动时间。'],
  },
  CommandsRepeated: {
    chapter: 'whose-time',
    en: [
      'command repeated',
      'Not even the backups brought a command, so the last known one ran again.',
    ],
    zh: ['命令被重复', '连备份都没能补上命令，于是重复最后一条已知的命令。'],
  },
  ClockCorrected: {
    chapter: 'whose-time',
    en: ['tickBase corrected', 'The player’s clock had strayed from the server’s, and was reset.'],
    zh: ['tickBase 被校正', '玩家的时钟偏离了服务器，被重新设置。'],
  },
  ButtonPressed: {
    chapter: 'game-frame',
    en: ['button used', 'The button posted an event to the I/O queue, due in half a second.'],
    zh: ['按下按钮', '按钮向 I/O 队列投递了一个半秒后到期的事件。'],
  },
  EventDelivered: {
    chapter: 'game-frame',
    en: ['I/O event: open door', 'The button’s event fell due, and the door starts to open.'],
    zh: ['I/O 事件：开门', '按钮的事件到期，门开始打开。'],
  },
  PropertyChanged: {
    chapter: 'game-frame',
    en: ['timed property', 'A timer put out the button’s light.'],
    zh: ['定时属性', '定时器熄灭了按钮的灯。'],
  },
  GrenadeThrown: {
    chapter: 'game-frame',
    en: ['grenade thrown', 'A new entity, whose think time is the end of its fuse.'],
    zh: ['投出手雷', '一个新实体，它的思考时间就是引信燃尽的时刻。'],
  },
  EntityThought: {
    chapter: 'game-frame',
    en: ['entity thinks', 'A think time came: a grenade explodes, or the door starts to shut.'],
    zh: ['实体思考', '思考时间已到：手雷爆炸，或者门开始关闭。'],
  },
  EntityMarked: {
    chapter: 'game-frame',
    en: ['marked', 'The grenade is marked for deletion, and stays until the next clean-up.'],
    zh: ['被标记', '手雷被标记为删除，保留到下一次清理。'],
  },
  EntityFreed: {
    chapter: 'game-frame',
    en: ['freed', 'The clean-up freed a marked entity.'],
    zh: ['被释放', '清理阶段释放了一个已标记的实体。'],
  },
  NavMeshChanged: {
    chapter: 'game-frame',
    en: ['nav mesh updated', 'The door has moved, so the bots’ paths were worked out again.'],
    zh: ['导航网格更新', '门动了，机器人的路径被重新计算。'],
  },
  PlayerKilled: {
    chapter: 'game-frame',
    en: ['kill', 'A player’s health ran out.'],
    zh: ['击杀', '一名玩家的生命值耗尽。'],
  },
  PluginScored: {
    chapter: 'server-tick',
    en: ['plugin scores', 'The plugin runs before the game, so it hears of a kill a tick late.'],
    zh: ['插件计分', '插件先于游戏逻辑运行，所以晚一个 tick 才得知击杀。'],
  },
  PlayerRespawned: {
    chapter: 'game-frame',
    en: ['respawn', 'The rules brought a dead player back at the start of a tick.'],
    zh: ['重生', '游戏规则在 tick 开始时让阵亡的玩家重生。'],
  },
  PressStamped: {
    chapter: 'sub-tick',
    en: [
      'press stamped',
      'A frame gave a press its place in the tick. This is a model of sub-tick input, not CS2’s behaviour.',
    ],
    zh: [
      '按键打上时间戳',
      '一帧给按键标上了它在 tick 内的时刻。这是 sub-tick 输入的模型，不是 CS2 的实际行为。',
    ],
  },
  EnemySeen: {
    chapter: 'duel',
    en: [
      'enemy in sight',
      'The first frame in which this scripted player’s screen shows an enemy.',
    ],
    zh: ['看见敌人', '这名脚本玩家的画面上第一次出现敌人的那一帧。'],
  },
  Reacted: {
    chapter: 'duel',
    en: ['fires', 'The scripted player’s reaction time is over.'],
    zh: ['开火', '脚本玩家的反应时间到了。'],
  },
  BotSawEnemy: {
    chapter: 'game-frame',
    en: ['bot sees enemy', 'A bot looked after physics, and saw somebody.'],
    zh: ['机器人发现敌人', '机器人在物理之后观察，发现了目标。'],
  },
};

/** Counters, each drawn as a band for as long as it holds. */
export const CONDITIONS: Record<string, NotableEvent> = {
  Focused: {
    chapter: 'limiter',
    en: ['no focus', 'The window has lost the focus, so the loop waits before each frame.'],
    zh: ['失去焦点', '窗口失去焦点，主循环在每帧之前都要等待。'],
  },
  Hibernating: {
    chapter: 'server-tick',
    en: ['hibernating', 'Nobody is on the server, so it sleeps in place of simulating.'],
    zh: ['服务器休眠', '服务器上没有人，于是休眠而不模拟。'],
  },
  WorkshopDownload: {
    chapter: 'host-state',
    en: ['workshop download', 'The change of level waits for its map to arrive.'],
    zh: ['创意工坊下载', '换图要等地图下载完成。'],
  },
  LoadingPlaque: {
    chapter: 'host-state',
    en: ['loading screen', 'The loading screen hides the world.'],
    zh: ['加载画面', '加载画面遮住了游戏世界。'],
  },
  ShortFrameWindowSeconds: {
    chapter: 'host-state',
    en: ['short frames', 'Just after a load, a frame is worth one tick at most.'],
    zh: ['短帧窗口', '刚加载完时，一帧最多算一个 tick。'],
  },
  PredictionErrorUnits: {
    chapter: 'prediction',
    en: [
      'prediction error',
      'The server put the player somewhere else than the client had predicted.',
    ],
    zh: ['预测误差', '服务器给出的玩家位置与客户端的预测不同。'],
  },
};
