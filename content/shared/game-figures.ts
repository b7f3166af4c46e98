import { createElement } from 'react';
import type { WorldViewProps } from '../../src/features/world/world-view.tsx';
import { localize } from '../../src/i18n/catalogue.ts';
import type { PanePicture, PicturedPlayer } from '../../src/game/picture.ts';
import { OWN_ID } from '../../src/game/snapshot.ts';
import type { SliderControl } from '../../src/site/book/figure/controls.ts';
import { lazyView } from '../../src/site/book/figure/lazy.tsx';
import { messages } from './messages.ts';
import { msSlider } from './controls.ts';

export const ONLINE = { role: 'client', remoteServer: {} } as const;

/** The lab's view of the world, without its readouts unless a figure asks for them. */
export const WorldView = lazyView<WorldViewProps>(async () => {
  const { WorldView: View } = await import('../../src/features/world/world-view.tsx');
  return (props) => createElement(View, { hasReadouts: false, ...props });
});

/** `net_fakelag` delays each direction, so it is half of this. */
export function pingSlider(initial: number, max: number): SliderControl {
  return msSlider(
    localize(messages, (m) => m.ping),
    initial,
    0,
    max,
    10,
  );
}

export function playerIn(pane: PanePicture | null, id = OWN_ID): PicturedPlayer {
  return pane!.players.find((player) => player.id === id)!;
}
