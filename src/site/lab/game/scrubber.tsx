import type { ReactNode } from 'react';
import { formatFixed } from '../../../i18n/format.ts';
import { Button } from '../../../views/controls/button.tsx';
import { Segmented } from '../../../views/controls/choice.tsx';
import { Slider } from '../../../views/controls/slider.tsx';
import { useMessages } from '../../../views/locale/locale.tsx';
import { usePlayheadTime } from '../../../views/playhead/playhead.ts';
import { usePlayback } from '../../../views/playhead/use-playback.ts';
import { useLab, useRun } from '../session/use-lab.ts';
import { gamePanelMessages } from './messages.ts';

const PACES = [20, 4, 1].map((slowdown) => ({
  value: 1 / slowdown,
  label: slowdown === 1 ? '1×' : `1/${slowdown}`,
}));

/** Moves the playhead from beside the world: under two hosts' tracks the transport is a screen away. */
export function Scrubber(): ReactNode {
  const m = useMessages(gamePanelMessages);
  const { playhead } = useLab();
  const { trace } = useRun();
  const { playing, setPlaying, speed, setSpeed } = usePlayback({
    trace,
    playhead,
    initialSpeed: 1 / 4,
  });
  return (
    <>
      <Button
        className="game-watch"
        icon={playing ? 'pause' : 'play'}
        onClick={() => setPlaying(!playing)}
      >
        {playing ? m.hold : m.watch}
      </Button>
      <Segmented label={m.pace} hideLabel value={speed} options={PACES} onChange={setSpeed} />
      <div className="game-scrubber">
        <Slider
          label={m.moment}
          unit="s"
          min={trace.startTime}
          max={trace.plannedEndTime}
          step={0.005}
          format={(time) => formatFixed(time, 3)}
          value={usePlayheadTime(playhead)}
          onChange={playhead.set}
        />
      </div>
    </>
  );
}
