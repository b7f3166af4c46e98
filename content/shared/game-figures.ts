import { createElement } from 'react';
import type { WorldViewProps } from '../../src/features/world/world-view.tsx';
import { localize } from '../../src/i18n/catalogue.ts';
import type { PanePicture, PicturedPlayer, WorldPicture } from '../../src/game/picture.ts';
import { OWN_ID } from '../../src/game/snapshot.ts';
import { worldPictures } from '../../src/features/world/world-picture.ts';
import type { SliderControl } from '../../src/site/book/figure/controls.ts';
import type { EngineRun } from '../../src/site/book/figure/figure-run.ts';
import { lazyView } from '../../src/site/book/figure/lazy.tsx';
import type { Frame } from '../../src/sim/recording/frames.ts';
import type { TimeRange } from '../../src/timeline/time-range.ts';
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

export interface Still extends WorldPicture {
  frame: Frame;
}

/** The world as each frame of a stretch left it. */
export function film({ scenario, frames }: EngineRun, { from, to }: TimeRange): Still[] {
  const shown = frames.filter(({ time }) => time >= from && time <= to);
  const justAfter = shown.map(({ time }) => time + 1e-9);
  return worldPictures(scenario, justAfter).map((picture, index) => ({
    ...picture,
    frame: shown[index]!,
  }));
}

export function stillAt(stills: readonly Still[], time: number): Still {
  return stills.findLast(({ frame }) => frame.time <= time) ?? stills[0]!;
}

export function playerIn(pane: PanePicture | null, id = OWN_ID): PicturedPlayer {
  return pane!.players.find((player) => player.id === id)!;
}
