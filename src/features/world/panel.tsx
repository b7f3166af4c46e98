import { useState, type ReactNode } from 'react';
import { keysOf } from '../../base/keys.ts';
import { OWN_ID } from '../../game/snapshot.ts';
import type { Run } from '../../lab/state.ts';
import { Segmented } from '../../ui/controls/choice.tsx';
import { FailureNotice } from '../../lab/failure-notice.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { regionAround } from './region.ts';
import { WorldView } from './world-view.tsx';
import { GameControls, GameDock } from './game-controls.tsx';
import { gamePanelMessages } from './panel-messages.ts';
import { PresetOffer } from './preset-offer.tsx';
import { useWorldPicture } from './use-world-picture.ts';
import type { ScenarioProps } from '../../lab/needs.tsx';
import { useLab, useLabState } from '../../lab/use-lab.ts';

const FOLLOWED_IDS = { map: null, you: OWN_ID, other: OWN_ID + 1 };
const ZOOM = 3;

export default function WorldPanel({ scenario, run }: ScenarioProps): ReactNode {
  const m = useMessages(gamePanelMessages);
  const driven = useLabState((state) => state.driver !== null);
  return (
    <div className="game-panel">
      {!driven && run.scenario.inputs.length === 0 && <PresetOffer reason={m.nobodyPlays} />}
      {driven ? <p className="game-note">{m.whileDriven}</p> : <WorldAtPlayhead {...run} />}
      <GameControls scenario={scenario} run={run} />
      <GameDock scenario={scenario} run={run} />
    </div>
  );
}

function WorldAtPlayhead({ scenario }: Run): ReactNode {
  const m = useMessages(gamePanelMessages);
  const { picture, behind, failure } = useWorldPicture(scenario, useLab().playhead);
  const [zoom, setZoom] = useState<keyof typeof FOLLOWED_IDS>('map');
  const players = (picture?.client ?? picture?.server)?.players ?? [];
  const find = (name: typeof zoom) => players.find(({ id }) => id === FOLLOWED_IDS[name]);
  const followed = find(zoom);
  if (failure) return <FailureNotice text={failure} />;
  return (
    <>
      <div className="game-row">
        <Segmented
          label={m.zoom}
          hideLabel
          value={followed ? zoom : 'map'}
          options={keysOf(FOLLOWED_IDS)
            .filter((name) => name === 'map' || find(name))
            .map((value) => ({ value, label: m.zooms[value] }))}
          onChange={setZoom}
        />
      </div>
      <div className="game-world" aria-busy={behind || !picture}>
        <WorldView picture={picture} region={followed && regionAround(followed, ZOOM)} />
        <output>{behind && picture && m.catchingUp}</output>
      </div>
    </>
  );
}
