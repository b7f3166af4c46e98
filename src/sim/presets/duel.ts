import type { OtherClientInput, ScenarioInput } from '../scenario/schema.ts';

interface Duellist {
  /** The round trip. */
  pingMs: number;
  /** From the enemy's first frame on this player's screen to the click. Null never fires. */
  reactionMs: number | null;
  cvars?: ScenarioInput['cvars'];
}

interface Duel {
  peeker: Duellist;
  holder: Duellist;
  /** The reader's side, which is player 0. The other is player 1. */
  you?: 'peeker' | 'holder';
  /** When the peeker steps out, in seconds. */
  peekTime?: number;
}

const PEEK_SECONDS = 0.45;

/** One player steps out from behind a crate of the yard, another waits for it, and one hit kills. */
export function duel({ peeker, holder, you = 'peeker', peekTime = 1 }: Duel): ScenarioInput {
  const peekerSpawn = { x: 262, y: 72 };
  const holderSpawn = { x: 80, y: 140 };
  const client = ({ pingMs, cvars }: Duellist): OtherClientInput => ({
    cvars: { net_fakelag: pingMs / 2, ...cvars },
  });
  const peeks: OtherClientInput = {
    ...client(peeker),
    spawn: peekerSpawn,
    inputs: [
      { time: 0, aim: holderSpawn, reactionMs: peeker.reactionMs },
      { time: peekTime, move: 'down' },
      { time: peekTime + PEEK_SECONDS, move: 'none' },
    ],
  };
  const holds: OtherClientInput = {
    ...client(holder),
    spawn: holderSpawn,
    inputs: [{ time: 0, aim: { x: peekerSpawn.x, y: 120 }, reactionMs: holder.reactionMs }],
  };
  const [own, other] = you === 'peeker' ? [peeks, holds] : [holds, peeks];
  return {
    role: 'client',
    remoteServer: {},
    duration: peekTime + 1.5,
    shotDamage: 100,
    ...own,
    otherClients: [other],
  };
}
