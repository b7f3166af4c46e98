import { range } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { KEY_NAMES } from '../../game/player-input.ts';
import { formatFixed } from '../../i18n/format.ts';
import { followPress, keyPresses, totalSeconds } from './follow-press.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Select } from '../../ui/controls/choice.tsx';
import { LatencyView } from './latency-view.tsx';
import { latencyMessages } from './messages.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { usePlayheadValue } from '../../ui/motion/playhead.ts';
import { DisplayControls } from '../display/controls.tsx';
import { GameControls, GameDock } from '../world/game-controls.tsx';
import { gamePanelMessages } from '../world/panel-messages.ts';
import { PresetOffer } from '../world/preset-offer.tsx';
import { revealTimeline } from '../../lab/scroll-to-part.ts';
import type { HostsProps, ScenarioProps } from '../../lab/needs.tsx';
import { useLab, useMarks, useRevision } from '../../lab/use-lab.ts';

/** How many presses are listed on each side of the chosen one. A long recording has thousands. */
const MAX_LISTED = 50;
/** On the timeline, the name of a shorter part would stand over its neighbour. */
const MIN_NAMED_SHARE = 0.1;
const MIN_VIEW_SECONDS = 0.05;

export default function LatencyPanel({ scenario, run }: ScenarioProps): ReactNode {
  const m = useMessages(gamePanelMessages);
  useRevision();
  const presses = keyPresses(run.trace);
  return (
    <div className="game-panel">
      {presses.length > presses.first ? (
        <ChosenPress trace={run.trace} />
      ) : (
        <PresetOffer reason={m.noPresses} />
      )}
      <GameControls scenario={scenario} run={run} />
      <DisplayControls scenario={scenario} />
      <GameDock scenario={scenario} run={run} />
    </div>
  );
}

/** The last press before the playhead, so that choosing one and scrubbing are the same thing. */
function ChosenPress({ trace }: HostsProps): ReactNode {
  const lab = useLab();
  const m = useMessages(gamePanelMessages);
  const names = useMessages(latencyMessages);
  const revision = useRevision();
  const presses = keyPresses(trace);
  const press = usePlayheadValue(lab.playhead, (time) =>
    Math.max(presses.first, presses.rowAt(time)),
  );
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- the trace grows in place
  const path = useMemo(() => followPress(trace, press), [trace, revision, press]);
  const marks = useMemo(() => {
    const namedSeconds = totalSeconds(path.parts) * MIN_NAMED_SHARE;
    return path.parts.map(({ name, start, end }) => ({
      time: start,
      end,
      label: end - start >= namedSeconds ? names.parts[name] : '',
    }));
  }, [path, names]);
  useMarks('latency', marks);

  function show(row: number): void {
    const { time, parts } = followPress(trace, row);
    const seconds = Math.max(totalSeconds(parts), MIN_VIEW_SECONDS);
    lab.show({ from: Math.max(0, time - seconds / 10), to: time + seconds * 1.1, playhead: time });
  }

  function showOnTimeline(): void {
    show(press);
    revealTimeline();
  }

  const rows = range(
    Math.max(presses.first, press - MAX_LISTED),
    Math.min(presses.length, press + MAX_LISTED + 1),
  );
  const options = rows.map((row) => {
    const { time, value } = presses.row(row);
    return {
      value: row,
      label: m.pressOption(names.keys[KEY_NAMES[value]!], formatFixed(time, 3)),
    };
  });
  return (
    <>
      <div className="game-row">
        <Select label={m.press} hideLabel value={press} options={options} onChange={show} />
        <Button onClick={showOnTimeline}>{m.showOnTimeline}</Button>
      </div>
      <LatencyView path={path} />
    </>
  );
}
