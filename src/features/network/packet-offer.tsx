import type { MouseEvent, ReactNode } from 'react';
import type { Lab } from '../../lab/lab.ts';
import type { HostsProps } from '../../lab/needs.tsx';
import { useLab } from '../../lab/use-lab.ts';
import { Button } from '../../ui/controls/button.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { linkMessages } from './messages.ts';
import { packetAt, type Packet } from './packet.ts';

/** The button that was pressed goes away, so the focus moves to the inspector round it. */
export function swapPacket(lab: Lab, { currentTarget }: MouseEvent, packet: Packet | null): void {
  currentTarget.closest<HTMLElement>('section[tabindex]')?.focus({ preventScroll: true });
  lab.chooseFlow(packet?.flow ?? null);
}

/** The way to a packet without a pointer: the one at the playhead. */
export function PacketOffer({ trace }: HostsProps): ReactNode {
  const m = useMessages(linkMessages);
  const lab = useLab();
  const find = (): Packet | null =>
    packetAt(trace, 'snapshot', lab.playhead.get()) ??
    packetAt(trace, 'commands', lab.playhead.get());
  return find() && <Button onClick={(event) => swapPacket(lab, event, find())}>{m.inspect}</Button>;
}
