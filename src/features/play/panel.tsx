import { useEffect, useMemo, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { Notice } from '../../ui/controls/notice.tsx';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { usePlayheadTime } from '../../ui/motion/playhead.ts';
import type { ScenarioProps } from '../../lab/needs.tsx';
import { useLab, useRevision } from '../../lab/use-lab.ts';
import { useAnimationFrames } from '../../ui/motion/use-animation-frames.ts';
import { keysOf } from '../../base/keys.ts';
import { Button } from '../../ui/controls/button.tsx';
import { useVariables } from '../console/use-variables.ts';
import { GameControls, GameDock } from '../world/game-controls.tsx';
import { worldPicture } from '../world/world-picture.ts';
import { DiagnoseLink } from '../diagnosis/diagnose-link.tsx';
import { netGraphAt } from '../network/net-graph-reading.ts';
import { NetGraphAtPlayhead } from '../network/net-graph-at-playhead.tsx';
import { WorldView } from '../world/world-view.tsx';
import { useWorldPicture } from '../world/use-world-picture.ts';
import { StatePanel } from '../host-state/panel.tsx';
import { keptSeconds } from './live-run.ts';
import { LiveControls } from './live-controls.tsx';
import { playMessages } from './messages.ts';
import { PlayField } from './play-field.tsx';
import { LiveSession, type LiveState, type Play } from './live-session.ts';
import { MISHAPS, type MishapName } from './mishaps.ts';
import { useStrayKeys } from './use-stray-keys.ts';
import './play.css';

export default function PlayPanel(props: ScenarioProps): ReactNode {
  const { run } = props;
  const { scenario } = useVariables(props);
  const m = useMessages(playMessages);
  const [session, state] = useLiveSession();
  const { play, paused, speed } = state;
  useRevision();
  return (
    <div className="play">
      <LiveControls
        mode={play ? (paused ? 'paused' : 'playing') : 'stopped'}
        speed={speed}
        onStart={() => session.play(scenario)}
        onStop={() => session.stop()}
        onPausedChange={(value) => session.setPaused(value)}
        onStep={(unit) => session.step(unit)}
        onSpeedChange={(value) => session.setSpeed(value)}
      >
        {play && !play.run.hasClient && (
          <Button
            variant="primary"
            icon="play"
            onClick={() => session.play({ ...scenario, start: 'ingame' })}
          >
            {m.playOn}
          </Button>
        )}
        {!play && scenario.role === 'dedicated' && (
          <Button onClick={() => session.start(scenario)}>{m.watchServer}</Button>
        )}
      </LiveControls>
      <div className="play-columns">
        <section>
          {play ? (
            <LiveWorld play={play} paused={paused} speed={speed} />
          ) : (
            <RecordedWorld scenario={run.scenario} />
          )}
        </section>
        <section>
          <h3>{m.breakSomething}</h3>
          <MishapButtons onMishap={(name) => session.setOff(name, scenario)} />
          <GameControls {...props} />
          <p className="play-note">
            {play ? <DisplayNote {...state} /> : m.intro(keptSeconds(scenario) / 60)}
          </p>
          <h3>net_graph</h3>
          <NetGraphAtPlayhead trace={run.trace} playing={play !== null && !paused} />
          <p className="play-note">
            <DiagnoseLink />
          </p>
        </section>
      </div>
      <StatePanel trace={run.trace} />
      <GameDock {...props} />
    </div>
  );
}

function RecordedWorld({ scenario }: { scenario: Scenario }): ReactNode {
  const locale = useLocale();
  const { picture, failure } = useWorldPicture(scenario, useLab().playhead);
  return failure ? (
    <Notice tone="error">{failure[locale]}</Notice>
  ) : (
    <WorldView picture={picture} />
  );
}

function LiveWorld({
  play,
  paused,
  speed,
}: {
  play: Play;
  paused: boolean;
  speed: number;
}): ReactNode {
  const time = usePlayheadTime(useLab().playhead);
  const field = useRef<HTMLDivElement>(null);
  useStrayKeys(field, play.controls);
  // Starting, resuming and changing speed are done with buttons; the keys then belong to the game again.
  useEffect(() => {
    if (paused) return;
    field.current?.focus({ preventScroll: true });
    field.current?.parentElement?.scrollIntoView({ block: 'nearest' }); // With the touch pad.
  }, [play, paused, speed]);
  const scrubbedBack = paused && time < play.run.trace.endTime;
  const recording = useMemo(() => (scrubbedBack ? play.run.recording : null), [play, scrubbedBack]);
  if (recording) return <RecordedWorld scenario={recording} />;
  return (
    <PlayField ref={field} picture={worldPicture(play.run.simulation)} controls={play.controls} />
  );
}

function DisplayNote({ play, speed, refreshHz }: LiveState): ReactNode {
  const m = useMessages(playMessages);
  const fps = play && netGraphAt(play.run.trace, play.run.trace.endTime).fps;
  if (!fps || !refreshHz) return null;
  return (fps * speed > refreshHz ? m.displayHides : m.displayShows)(refreshHz, fps * speed);
}

/** A live session that advances on every animation frame while it plays. */
function useLiveSession(): [LiveSession, LiveState] {
  const lab = useLab();
  const [session] = useState(() => new LiveSession(lab));
  const state = useSyncExternalStore(session.subscribe, session.getState, session.getState);
  const running = state.play !== null && !state.paused;

  useAnimationFrames(running, (elapsedMs) => {
    if (elapsedMs > 0) session.advance(elapsedMs / 1e3);
  });

  return [session, state];
}

/** Things to break, with a line on what to watch for after the last one pressed. */
export function MishapButtons({ onMishap }: { onMishap: (name: MishapName) => void }): ReactNode {
  const m = useMessages(playMessages);
  const [last, setLast] = useState<MishapName | null>(null);
  return (
    <>
      <div className="play-row">
        {keysOf(MISHAPS).map((name) => (
          <Button
            key={name}
            onClick={() => {
              setLast(name);
              onMishap(name);
            }}
          >
            {m.mishaps[name].name}
          </Button>
        ))}
      </div>
      <p className="play-note" role="status">
        {last ? m.mishaps[last].watch : m.mishapsHint}
      </p>
    </>
  );
}
