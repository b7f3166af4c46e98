import type { ReactNode } from 'react';
import { MAPS } from '../../src/game/maps.ts';
import type { PanePicture } from '../../src/game/picture.ts';
import { samplesOf, type Still } from '../../src/site/book/figure/film.ts';
import type { Sample } from '../../src/ui/charts/strips.tsx';
import { cssColour, type ColourToken } from '../../src/ui/theme/palette.ts';
import { playerIn } from './game-figures.ts';
import { FacingRunner, type LaneScale } from './runner-lanes.tsx';

const TRAIL_SECONDS = 0.5;

/** In units from the middle of the runner's beat. */
export const runnerIn = (pane: PanePicture | null): number =>
  playerIn(pane, 1).y - MAPS.yard.spawns[1]!.y;

/** Where each of the reader's frames drew the runner. */
export const runnerPath = (stills: readonly Still[]): Sample[] =>
  samplesOf(stills, ({ client }) => runnerIn(client));

/** Where the runner has been drawn, as marks on the floor. */
export function Footprints(props: {
  places: number[];
  scale: LaneScale;
  colour: ColourToken;
}): ReactNode {
  const { places, scale, colour } = props;
  return (
    <path
      className="strip-dots"
      stroke={cssColour(colour)}
      d={[...new Set(places)]
        .map((at) => `M${scale.x(at)} ${(3 * scale.size).toFixed(1)}h0`)
        .join('')}
    />
  );
}

/** Draws a lane of `RunnerLanes`: the runner at `time`, over the prints of recent frames. */
export const trailedRunner =
  (path: readonly Sample[], time: number, colour: ColourToken) =>
  (scale: LaneScale): ReactNode => {
    const trail = path.filter(([at]) => at <= time && at > time - TRAIL_SECONDS);
    const places = trail.map(([, units]) => units);
    return (
      <>
        <Footprints {...{ places, scale, colour }} />
        <FacingRunner at={places.at(-1) ?? path[0]![1]} scale={scale} />
      </>
    );
  };
