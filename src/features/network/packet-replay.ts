import { NO_TRACER } from '../../engine/idle-ports.ts';
import { HEADER_BYTES } from '../../engine/net/transport.ts';
import { createWireFormat } from '../../game/wire/wire-format.ts';
import type { PacketKind } from '../../sim/link.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { WorldReplay } from '../world/world-replay.ts';
import { FieldCounter, type FieldBytes } from './field-bytes.ts';
import type { Packet } from './packet.ts';

export interface PacketContents {
  kind: PacketKind;
  /** Headers included. */
  bytes: number;
  /** Those that took any bytes. What is left, besides the headers, is flags. */
  fields: FieldBytes[];
  /** What a delta would have taken as a whole snapshot. */
  wholeBytes: number | null;
}

type Listener = (trace: HostTrace, kind: PacketKind, time: number) => void;

/** A trace keeps only a packet's size. Its fields are found by running its frame again. */
export class PacketReplay extends WorldReplay {
  private readonly listeners: Set<Listener>;

  constructor(scenario: Scenario) {
    const listeners = new Set<Listener>();
    super(scenario, (trace) => ({
      ...NO_TRACER,
      packet: (kind, time) => listeners.forEach((listener) => listener(trace, kind, time)),
    }));
    this.listeners = listeners;
  }

  /** Null if the scenario sends no such packet. */
  contentsOf(packet: Packet): PacketContents | null {
    const holder = this.simulation.trace.hosts[packet.flow.process];
    let contents: PacketContents | null = null;
    this.goTo(Math.max(0, packet.frameStart - 1e-6));
    this.listeners.add((trace, kind, time) => {
      if (trace === holder && kind === packet.kind && time === packet.time)
        contents ??= this.measure(packet);
    });
    this.runOn(packet.time + 1e-9);
    this.listeners.clear();
    return contents;
  }

  /** Called as the packet leaves, while its sender still holds what went into it. */
  private measure({ kind, flow, slot, count, baseline }: Packet): PacketContents {
    const { drivers } = this.simulation;
    const counter = new FieldCounter();
    const wire = createWireFormat(counter);
    let wholeBytes: number | null = null;
    if (kind === 'commands') wire.writeCommands(drivers[flow.process]!.host.client.recentCommands);
    else if (count > 0) {
      const { slots } = (drivers[1] ?? drivers[0]).host.server;
      const kept = slots.find(({ index }) => index === slot)!.sentSnapshots;
      const { snapshot } = kept.at(-1)!;
      wire.writeSnapshot(snapshot, baseline ? kept[0]!.snapshot : undefined);
      if (baseline)
        wholeBytes = HEADER_BYTES + createWireFormat().writeSnapshot(snapshot, undefined).length;
    }
    return { kind, bytes: HEADER_BYTES + counter.position, fields: counter.fields, wholeBytes };
  }
}
