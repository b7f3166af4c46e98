import { useActorRef } from '@xstate/react';
import { useEffect, useState, type ReactNode } from 'react';
import { runScenario } from '../../sim/run-scenario.ts';
import { createPlayhead } from '../../ui/motion/playhead.ts';
import { followAddress } from './sharing/address.ts';
import { openFiles, showFiles } from './sharing/open.ts';
import { parseConfig } from '../../formats/config/config.ts';
import { keepText, keptText } from '../../lab/keeping.ts';
import { useGestureEnds } from './page/use-gesture-ends.ts';
import type { Work } from '../../lab/state.ts';
import { Lab } from '../../lab/lab.ts';
import { labMachine } from '../../lab/machine.ts';
import { FIRST_PRESET, presetOpening } from '../../lab/opening.ts';
import { revealTimeline } from '../../lab/scroll-to-part.ts';
import { LabContext } from '../../lab/use-lab.ts';

interface LabProviderProps {
  firstPanel: string;
  /** An embed reads its address but leaves it alone, or it would fill its host page's Back list. */
  writesAddress: boolean;
  /** Called once the address that the page was loaded with has been read. */
  onOpened?: (succeeded: boolean) => void;
  children: ReactNode;
}

function keptConfig(): Work['config'] {
  const text = keptText('config');
  try {
    return text === undefined ? undefined : { ...parseConfig(text), text };
  } catch {
    // An older release took it. Its text is still in the Config panel.
    return undefined;
  }
}

function keepConfig(lab: Lab): () => void {
  let { config } = lab.state;
  const subscription = lab.actor.subscribe(({ context }) => {
    if (context.config !== config) keepText('config', context.config?.text);
    ({ config } = context);
  });
  return () => subscription.unsubscribe();
}

/** Starts on the first preset, in Node too, and then goes wherever the address says. */
export function LabProvider({
  firstPanel,
  writesAddress,
  onOpened,
  children,
}: LabProviderProps): ReactNode {
  const [{ input, playhead }] = useState(() => {
    const { scenario, place } = presetOpening(FIRST_PRESET);
    const trace = runScenario(scenario);
    const view = { from: place.from, to: place.to };
    const config = writesAddress && !import.meta.env.SSR ? keptConfig() : undefined;
    return {
      input: { run: { scenario, trace }, view, panel: firstPanel, config },
      playhead: createPlayhead(place.playhead),
    };
  });
  const actor = useActorRef(labMachine, { input });
  const [lab] = useState(() => new Lab(actor, playhead, writesAddress));
  useEffect(() => followAddress(lab, onOpened), [lab, onOpened]);
  useEffect(() => (lab.ownsPage ? keepConfig(lab) : undefined), [lab]);
  useGestureEnds(lab);
  useEffect(() => {
    const subscription = lab.actor.on('files.read', (files) => {
      // A capture or a config scrolls to its panel instead.
      const isForPanel = files.contents.some((content) => 'panel' in content);
      void showFiles(lab, files).then(() => isForPanel || requestAnimationFrame(revealTimeline));
    });
    return () => subscription.unsubscribe();
  }, [lab]);
  useEffect(() => {
    const subscription = lab.actor.on('files.picked', ({ files }) => openFiles(lab, files));
    return () => subscription.unsubscribe();
  }, [lab]);
  return <LabContext value={lab}>{children}</LabContext>;
}
