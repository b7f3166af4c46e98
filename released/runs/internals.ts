// The only imports from behind the public doors. When code moves, mend this file and no other.
import { runGame } from '../../src/features/world/test-runs.ts';
import type { ClientPicture } from '../../src/game/picture.ts';
import type { Scenario } from '../../src/library/index.ts';

export { tickscope } from '../../src/cli/test-io.ts';

/** The release counted the unanswered commands, which the picture now lists. */
function asReleased({ acknowledged: _acknowledged, pending, ...client }: ClientPicture): object {
  return { ...client, unansweredCommands: pending.length };
}

/** What each end shows when the run is over, and the server's state that no picture shows. */
export function finalWorld(scenario: Scenario): object {
  const { picture, world } = runGame(scenario);
  return {
    picture: { server: picture.server, client: picture.client && asReleased(picture.client) },
    grenadesThrown: world?.grenadesThrown,
    players: world?.players.map(({ body, health, score, tickBase }) => ({
      id: body.id,
      health,
      score,
      tickBase,
    })),
  };
}
