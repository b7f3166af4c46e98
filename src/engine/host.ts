import { localize, type Localized } from '../i18n/catalogue.ts';
import type { VariableName } from './console/variables.ts';
import { FrameReport } from './events/frame-report.ts';
import { Instant } from './events/signals.ts';
import { HostData } from './host-data.ts';
import { IDLE_CLIENT, IDLE_GAME, NO_TRACER, NO_TRANSPORT } from './idle-ports.ts';
import { engineMessages, type EngineMessages } from './messages.ts';
import type { Transport } from './net/transport.ts';
import type {
  ClientDll,
  Clock,
  EngineApi,
  GameDll,
  GameFactory,
  MessageLevel,
  Plugin,
  SwapChain,
  Thread,
  Tracer,
  WireFormat,
} from './ports.ts';
import { MAX_FRAME_SECONDS } from './run-pass/bounding.ts';
import { tickIntervalOf } from './tick-interval.ts';

export const ROLES = ['listen', 'singleplayer', 'dedicated', 'client'] as const;
export type Role = (typeof ROLES)[number];
export const PLATFORMS = ['posix', 'windows'] as const;
type Platform = (typeof PLATFORMS)[number];

export interface HostSetup {
  clock: Clock;
  tracer?: Tracer;
  game?: GameFactory;
  role?: Role;
  tickrate?: number;
  exactTickrate?: boolean;
  maxFrameSeconds?: number;
  platform?: Platform;
  /** A console build in split screen, where `fps_max_splitscreen` is the cap. */
  consoleSplitScreen?: boolean;
  /** Without one, every peer is a stand-in. */
  transport?: (host: Host) => Transport;
  /** Without one, nothing holds the engine back. */
  swapChain?: SwapChain;
}

/** One instance of the engine: its data, its ports, and the few services that every stage uses. */
export class Host extends HostData implements EngineApi {
  readonly role: Role;
  readonly dedicated: boolean;
  /** Client and server both live in this host. */
  readonly loopback: boolean;
  readonly platform: Platform;
  readonly consoleSplitScreen: boolean;
  readonly tickInterval: number;
  readonly maxFrameSeconds: number;
  readonly clock: Clock;
  readonly tracer: Tracer;
  readonly transport: Transport;
  readonly swapChain: SwapChain | undefined;
  readonly gameDll: GameDll;
  readonly clientDll: ClientDll;
  readonly plugins: readonly Plugin[];
  readonly wire: WireFormat | undefined;
  readonly frame = new FrameReport();
  openSpans = 0;
  /** Called after a frame's console commands, with the variables that they set. */
  afterCommands?: (assigned: ReadonlySet<VariableName>) => void;

  constructor(setup: HostSetup) {
    super();
    this.role = setup.role ?? 'listen';
    this.dedicated = this.role === 'dedicated';
    this.loopback = this.role === 'listen' || this.role === 'singleplayer';
    this.platform = setup.platform ?? 'posix';
    this.consoleSplitScreen = setup.consoleSplitScreen ?? false;
    this.tickInterval = tickIntervalOf(setup);
    this.maxFrameSeconds = setup.maxFrameSeconds ?? MAX_FRAME_SECONDS;
    this.clock = setup.clock;
    this.tracer = setup.tracer ?? NO_TRACER;
    this.transport = setup.transport?.(this) ?? NO_TRANSPORT;
    this.swapChain = setup.swapChain;
    const game = setup.game?.(this);
    this.gameDll = { ...IDLE_GAME, ...game?.server };
    this.clientDll = { ...IDLE_CLIENT, ...game?.client };
    this.plugins = game?.plugins ?? [];
    this.wire = game?.wire;
  }

  /** False in the menu, where no server is running. */
  get isSinglePlayer(): boolean {
    return this.role === 'singleplayer' && this.server.running;
  }

  get isConnected(): boolean {
    return this.client.signon !== 'disconnected';
  }

  now(): number {
    return this.clock.now();
  }

  begin(span: number): void {
    this.openSpans++;
    this.tracer.begin(span, this.clock.stamp());
    this.clock.charge(span);
  }

  end(): void {
    this.openSpans--;
    this.tracer.end(this.clock.stamp());
  }

  /** Closes the spans that an error jumped out of. */
  unwindTo(openSpans: number): void {
    while (this.openSpans > openSpans) this.end();
  }

  switchThread(thread: Thread): void {
    this.clock.switchThread(thread);
    this.tracer.switchThread(thread);
  }

  instant(name: string, value = 0): void {
    this.tracer.instant(name, this.clock.stamp(), value);
  }

  counter(name: string, value: number): void {
    this.tracer.counter(name, this.clock.stamp(), value);
  }

  print(level: MessageLevel, text: Localized): void {
    this.tracer.message(this.clock.stamp(), level, text);
  }

  /** Prints one of the engine's own messages. */
  say(level: MessageLevel, pick: (messages: EngineMessages) => string): void {
    this.print(level, localize(engineMessages, pick));
  }

  writeStringTable(table: string, entry: string): void {
    const { locked, entries } = this.server.stringTables;
    if (locked) {
      this.instant(Instant.LockedTableWrite);
      this.say('warning', (m) => m.lockedTable(table));
    }
    entries.set(table, (entries.get(table) ?? new Set<string>()).add(entry));
  }
}
