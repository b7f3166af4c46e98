import './game-screen.css';
import { useState, type ReactNode } from 'react';
import { lampsAt } from '../../src/features/host-state/at-playhead.ts';
import type { PanePicture } from '../../src/game/picture.ts';
import { defineMessages } from '../../src/i18n/catalogue.ts';
import { LIMITS } from '../../src/sim/scenario/limits.ts';
import { useHands } from '../../src/site/book/figure/hands-on.tsx';
import type { Take } from '../../src/site/book/figure/live-takes.ts';
import { Chart } from '../../src/ui/charts/chart.tsx';
import { Button } from '../../src/ui/controls/button.tsx';
import { useElementWidth } from '../../src/ui/controls/use-element-width.ts';
import { useLocale, useMessages } from '../../src/ui/locale/locale.tsx';
import { FirstPerson, Glass } from './first-person.tsx';

const messages = defineMessages({
  en: {
    describe: (shown: string) => `The game’s screen: ${shown}`,
    frame: (frame: number) => `frame ${frame}`,
    plaque: 'Loading…',
    menu: 'Main menu',
    closed: 'The game has closed',
    hostError: 'A host error ended your game',
    levelFailed: 'The map would not load',
    log: 'What the console has printed',
    command: 'Console command',
    placeholder: 'Type a command, or help',
    enter: 'Enter',
  },
  zh: {
    describe: (shown) => `游戏画面：${shown}`,
    frame: (frame) => `第 ${frame} 帧`,
    plaque: '加载中…',
    menu: '主菜单',
    closed: '游戏已退出',
    hostError: '宿主错误结束了这一局',
    levelFailed: '地图加载失败',
    log: '控制台的输出',
    command: '控制台命令',
    placeholder: '输入命令，或输入 help',
    enter: '执行',
  },
});

const ASPECT = 2;
const MAX_HEIGHT_PIXELS = 220;
const BAND_PIXELS = 22;
const LOG_LINES = 20;

interface ScreenProps {
  take: Take;
  time: number;
}

interface Shown {
  shows: 'level' | 'plaque' | 'menu' | 'closed';
  pane: PanePicture | null;
  fault: 'hostError' | 'levelFailed' | undefined;
}

/** What is on the screen: the picture of the last frame that has ended, unless something covers it. */
export function screenAt({ host, stills }: Take, time: number): Shown {
  const { client, frame } = stills.findLast((still) => still.frame.end <= time) ?? stills[0]!;
  const lamps = lampsAt(host, time);
  const isClosed = host.quit !== null && frame.index === host.frames.length - 1;
  return {
    shows: isClosed ? 'closed' : lamps.plaque ? 'plaque' : client ? 'level' : 'menu',
    pane: client,
    fault: (['hostError', 'levelFailed'] as const).find((lamp) => lamps[lamp]),
  };
}

/** A small game screen: the level, the loading plaque or the menu, with the number of the frame. */
export function GameScreen({ take, time }: ScreenProps): ReactNode {
  const m = useMessages(messages);
  const [ref, width] = useElementWidth(420);
  const height = Math.min(MAX_HEIGHT_PIXELS, Math.round(width / ASPECT));
  const { shows, pane, fault } = screenAt(take, time);
  const name = shows === 'level' ? pane!.map : m[shows];
  return (
    <div ref={ref} className="game-screen" data-shows={shows}>
      <Chart width={width} height={height} description={m.describe(name)}>
        <Glass {...{ width, height }}>
          {shows === 'level' ? (
            <FirstPerson pane={pane!} {...{ width, height }} />
          ) : (
            <g textAnchor="middle">
              <rect className={`screen-${shows}`} width={width} height={height} />
              <text className="screen-title" x={width / 2} y={height / 2 + 10}>
                {name}
              </text>
              {shows === 'menu' && fault && (
                <text className="screen-fault" x={width / 2} y={height / 2 + 36}>
                  {m[fault]}
                </text>
              )}
            </g>
          )}
          {shows !== 'closed' && (
            <>
              <rect className="screen-band" width={width} height={BAND_PIXELS} />
              <text className="screen-text" x={10} y={15}>
                {shows === 'level' && name}
              </text>
              <text className="screen-text" x={width - 10} y={15} textAnchor="end">
                {m.frame(Math.max(0, take.host.frames.rowAt(time)))}
              </text>
            </>
          )}
        </Glass>
      </Chart>
    </div>
  );
}

interface GameConsoleProps extends ScreenProps {
  /** Each gets a button, for a screen without keys. */
  commands: readonly string[];
  /** More buttons. */
  children?: ReactNode;
}

/** The console of a hands-on figure's run: what was typed, the engine's answers, and a line to type in. */
export function GameConsole({ take, time, commands, children }: GameConsoleProps): ReactNode {
  const m = useMessages(messages);
  const locale = useLocale();
  const hands = useHands();
  const [typed, setTyped] = useState('');
  const lines = [
    ...take.scenario.script.slice(-LOG_LINES).map(({ time: at = 0, command }, index) => ({
      key: `${at} ] ${index}`,
      at,
      level: 'typed',
      text: `] ${command}`,
    })),
    ...take.host.messages.slice(-LOG_LINES).map(({ time: at, level, text }, index) => ({
      key: `${at} ${index}`,
      at,
      level,
      text: text[locale],
    })),
  ]
    .filter(({ at }) => at <= time)
    .sort((a, b) => a.at - b.at)
    .slice(-LOG_LINES);
  return (
    <div className="game-console">
      {/* oxlint-disable jsx-a11y/no-noninteractive-tabindex -- a long answer is scrolled with the keys */}
      <div role="log" aria-label={m.log} aria-live={hands?.isLive ? 'polite' : 'off'} tabIndex={0}>
        <div>
          {lines.map(({ key, level, text }) => (
            <div key={key} data-level={level}>
              {text}
            </div>
          ))}
        </div>
      </div>
      <form
        className="needs-script"
        onSubmit={(event) => {
          event.preventDefault();
          if (typed.trim()) hands?.add({ command: typed });
          setTyped('');
        }}
      >
        <input
          type="text"
          aria-label={m.command}
          placeholder={m.placeholder}
          autoCapitalize="off"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          maxLength={LIMITS.commandLength}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" variant="primary">
          {m.enter}
        </Button>
      </form>
      <div className="game-commands needs-script">
        {commands.map((command) => (
          <Button key={command} onClick={() => hands?.add({ command })}>
            <code>{command}</code>
          </Button>
        ))}
        {children}
      </div>
    </div>
  );
}
