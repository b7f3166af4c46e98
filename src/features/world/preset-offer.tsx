import type { ReactNode } from 'react';
import { keysOf } from '../../base/keys.ts';
import { GAME_PRESETS } from '../../sim/presets/game-presets.ts';
import { presetMessages } from '../../sim/presets/messages.ts';
import { Button } from '../../ui/controls/button.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { useLab } from '../../lab/use-lab.ts';

/** For a scenario that gives a panel nothing to show. */
export function PresetOffer({ reason }: { reason: string }): ReactNode {
  const lab = useLab();
  const presets = useMessages(presetMessages);
  return (
    <div className="game-offer">
      <p>{reason}</p>
      {keysOf(GAME_PRESETS).map((name) => {
        const { scenario, view } = GAME_PRESETS[name];
        const place = { from: view.start, to: view.end, playhead: view.playhead };
        return (
          <Button key={name} title={presets[name].about} onClick={() => lab.open(scenario, place)}>
            {presets[name].name}
          </Button>
        );
      })}
    </div>
  );
}
