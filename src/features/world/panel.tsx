import { useState, type ReactNode } from 'react';
import { keysOf } from '../../base/keys.ts';
import { seenBy } from '../../game/picture.ts';
import { OWN_ID } from '../../game/snapshot.ts';
import type { Run } from '../../lab/state.ts';
import { Segmented, Select } from '../../ui/controls/choice.tsx';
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

const ZOOM = 3;

export default function WorldPanel({ scenario, run }: ScenarioProps): ReactNode {
  const m = useMessages(gamePanelMessages);
  const driven = useLabState((state) => state.driver !== null);
  const nobodyPlays = [run.scenario, ...run.scenario.otherClients].every(
    ({ inputs }) => inputs.length === 0,
  );
  return (
    <div className="game-panel">
      {!driven && nobodyPlays && <PresetOffer reason={m.nobodyPlays} />}
      {driven ? <p className="game-note">{m.whileDriven}</p> : <WorldAtPlayhead {...run} />}
      <GameControls scenario={scenario} run={run} />
      <GameDock scenario={scenario} run={run} />
    </div>
  );
}

function WorldAtPlayhead({ scenario }: Run): ReactNode {
  const m = useMessages(gamePanelMessages);
  const lab = useLab();
  const { picture: all, behind, failure } = useWorldPicture(scenario, lab.playhead);
  const clientCount = 1 + scenario.otherClients.length;
  const screen = useLabState((state) => (state.screen < clientCount ? state.screen : OWN_ID));
  const picture = all && seenBy(all, screen);
  const followedIds = { map: null, you: OWN_ID, other: screen || OWN_ID + 1 };
  const zoomNames = { ...m.zooms, other: m.player(followedIds.other) };
  const [zoom, setZoom] = useState<keyof typeof followedIds>('map');
  const players = (picture?.client ?? picture?.server)?.players ?? [];
  const find = (name: typeof zoom) => players.find(({ id }) => id === followedIds[name]);
  const followed = find(zoom);
  if (failure) return <FailureNotice text={failure} />;
  return (
    <>
      <div className="game-row">
        <Segmented
          label={m.zoom}
          hideLabel
          value={followed ? zoom : 'map'}
          options={keysOf(followedIds)
            .filter((name) => name === 'map' || find(name))
            .map((value) => ({ value, label: zoomNames[value] }))}
          onChange={setZoom}
        />
        {clientCount > 1 && (
          <Select
            label={m.screen}
            value={screen}
            options={Array.from({ length: clientCount }, (_, value) => ({
              value,
              label: value === OWN_ID ? m.zooms.you : m.player(value),
            }))}
            onChange={(player) => lab.show({ screen: player })}
          />
        )}
      </div>
      <div className="game-world" aria-busy={behind || !picture}>
        <WorldView picture={picture} region={followed && regionAround(followed, ZOOM)} />
        <output>{behind && picture && m.catchingUp}</output>
      </div>
      {screen !== OWN_ID && <p className="game-note">{m.ownControls(screen)}</p>}
    </>
  );
}
