import type { ReactNode } from 'react';
import { formatFixed } from '../../i18n/format.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Segmented } from '../../ui/controls/choice.tsx';
import { Slider } from '../../ui/controls/slider.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { usePlayheadTime } from '../../ui/motion/playhead.ts';
import { usePlayback } from '../../timeline/playback/playback.ts';
import type { HostsProps } from '../../lab/needs.tsx';
import { useLab, useRevision } from '../../lab/use-lab.ts';
import { gamePanelMessages } from './panel-messages.ts';

const PACES = [20, 4, 1].map((slowdown) => ({
  value: 1 / slowdown,
  label: slowdown === 1 ? '1×' : `1/${slowdown}`,
}));

/** Moves the playhead from beside the world: on a phone, the timeline's controls are a screen away. */
export function Scrubber({ trace }: HostsProps): ReactNode {
  const m = useMessages(gamePanelMessages);
  const { playhead } = useLab();
  useRevision();
  const { playing, setPlaying, speed, setSpeed } = usePlayback({
    trace,
    playhead,
    initialSpeed: 1 / 4,
  });
  return (
    <div className="game-row game-transport">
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
    </div>
  );
}
