import { GameEvent } from '../events.ts';
import type { EngineApi, Plugin } from '../../engine/ports.ts';
import { localize } from '../../i18n/catalogue.ts';
import { gameMessages } from '../messages.ts';
import { OWN_ID } from '../snapshot.ts';
import type { ServerState } from './game-dll.ts';
import { playerById } from './players.ts';

/** A plugin runs before the game, so it learns of a kill one tick after it happened. */
export function scoreboardPlugin(state: ServerState, engine: EngineApi): Plugin {
  function announce(): void {
    const { world } = state;
    while (world && world.scorers.length > 0) {
      const id = world.scorers.shift()!;
      const score = playerById(world, id)?.score ?? 0;
      engine.instant(GameEvent.PluginScored, id);
      if (id === OWN_ID)
        engine.print(
          'info',
          localize(gameMessages, (m) => m.score(id, score)),
        );
    }
  }
  return { isEnabled: () => true, gameFrame: announce, levelShutdown: announce };
}
