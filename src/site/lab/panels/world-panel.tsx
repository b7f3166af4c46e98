import { useState, type ReactNode } from 'react';
import { keysOf } from '../../../engine/events/ids.ts';
import type { WorldPicture } from '../../../game/picture.ts';
import { OWN_ID } from '../../../game/snapshot.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import { Segmented } from '../../../views/controls/choice.tsx';
import { Notice } from '../../../views/controls/notice.tsx';
import { useLocale, useMessages } from '../../../views/locale/locale.tsx';
import { regionAround } from '../../../views/world/region.ts';
import { WorldView } from '../../../views/world/world-view.tsx';
import { LinkControls } from '../game/link-controls.tsx';
import { gamePanelMessages } from '../game/messages.ts';
import { PresetOffer } from '../game/preset-offer.tsx';
import { Scrubber } from '../game/scrubber.tsx';
import { useWorldPicture } from '../game/use-world-picture.ts';
import { useLab, useLabState } from '../session/use-lab.ts';

const FOLLOWED_IDS = { map: null, you: OWN_ID, other: OWN_ID + 1 };
const ZOOM = 3;
const NOTHING_YET: WorldPicture = { server: null, client: null };

export default function WorldPanel(): ReactNode {
  const m = useMessages(gamePanelMessages);
  const scenario = useLabState((state) => state.run.scenario);
  const driven = useLabState((state) => state.driver !== null);
  return (
    <div className="game-panel">
      {!driven && scenario.inputs.length === 0 && <PresetOffer reason={m.nobodyPlays} />}
      {driven ? (
        <p className="game-note">{m.whileDriven}</p>
      ) : (
        <WorldAtPlayhead scenario={scenario} />
      )}
      <LinkControls />
    </div>
  );
}

function WorldAtPlayhead({ scenario }: { scenario: Scenario }): ReactNode {
  const m = useMessages(gamePanelMessages);
  const locale = useLocale();
  const { picture, behind, failure } = useWorldPicture(scenario, useLab().playhead);
  const [zoom, setZoom] = useState<keyof typeof FOLLOWED_IDS>('map');
  const players = (picture?.client ?? picture?.server)?.players ?? [];
  const find = (name: typeof zoom) => players.find(({ id }) => id === FOLLOWED_IDS[name]);
  const followed = find(zoom);
  if (failure) return <Notice tone="error">{failure[locale]}</Notice>;
  return (
    <>
      <div className="game-row">
        <Scrubber />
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
      <div className="game-world" aria-busy={behind || !picture} data-empty={!picture || undefined}>
        <WorldView
          picture={picture ?? NOTHING_YET}
          region={followed && regionAround(followed, ZOOM)}
        />
        <output>{behind && m.catchingUp}</output>
      </div>
    </>
  );
}
