import type { WorldPicture } from '../../game/picture.ts';
import type { Localized } from '../../i18n/catalogue.ts';
import { WorldReplay } from './world-replay.ts';
import { fromParcel, type ScenarioParcel } from '../../lab/running/scenario-parcel.ts';
import { describeError } from '../../lab/notices.ts';

export type WorldRequest = { scenario: ScenarioParcel } | { time: number };
/** `behind`: the wanted moment lies past the checkpoints laid so far. */
export type WorldReply = { picture: WorldPicture } | { behind: true } | { failure: Localized };

const SLICE_MS = 10;

/** Answers the newest request, and lays checkpoints whenever it has nothing else to do. */
function serve(): void {
  let replay: WorldReplay | null = null;
  let wantedTime: number | null = null;
  let scheduled = false;
  const reply = (message: WorldReply): void => postMessage(message);
  // A message to itself waits behind the page's requests, without a timer's least delay.
  const { port1, port2 } = new MessageChannel();

  function work(current: WorldReplay): void {
    const sliceEnd = performance.now() + SLICE_MS;
    while (!current.isReadyFor(wantedTime ?? Infinity) && performance.now() < sliceEnd)
      current.prepare();
    if (wantedTime !== null && current.isReadyFor(wantedTime)) {
      reply({ picture: current.pictureAt(wantedTime) });
      wantedTime = null;
    } else if (wantedTime !== null) reply({ behind: true });
    if (wantedTime !== null || !current.isReadyFor(Infinity)) schedule();
  }

  function schedule(): void {
    if (!scheduled) port2.postMessage(null);
    scheduled = true;
  }

  port1.onmessage = () => {
    scheduled = false;
    try {
      if (replay) work(replay);
    } catch (error) {
      replay = null;
      reply({ failure: describeError(error) });
    }
  };
  addEventListener('message', ({ data }: MessageEvent<WorldRequest>) => {
    if ('scenario' in data) replay = new WorldReplay(fromParcel(data.scenario));
    else wantedTime = data.time;
    schedule();
  });
}

serve();
