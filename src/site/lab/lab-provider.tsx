import { useActorRef } from '@xstate/react';
import { useEffect, useState, type ReactNode } from 'react';
import { runScenario } from '../../sim/run-scenario.ts';
import { createPlayhead } from '../../ui/motion/playhead.ts';
import { followAddress } from './sharing/address.ts';
import { showFiles } from './sharing/open.ts';
import { Lab } from '../../lab/lab.ts';
import { labMachine } from '../../lab/machine.ts';
import { FIRST_PRESET, presetOpening } from '../../lab/opening.ts';
import { LabContext } from '../../lab/use-lab.ts';

interface LabProviderProps {
  firstPanel: string;
  /** An embed reads its address but leaves it alone, or it would fill its host page's Back list. */
  writesAddress: boolean;
  /** Called once the address that the page was loaded with has been read. */
  onOpened?: (succeeded: boolean) => void;
  children: ReactNode;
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
    return {
      input: { run: { scenario, trace }, view, panel: firstPanel },
      playhead: createPlayhead(place.playhead),
    };
  });
  const actor = useActorRef(labMachine, { input });
  const [lab] = useState(() => new Lab(actor, playhead));
  useEffect(() => followAddress(lab, writesAddress, onOpened), [lab, writesAddress, onOpened]);
  useEffect(() => {
    const subscription = lab.actor.on('files.read', (files) => void showFiles(lab, files));
    return () => subscription.unsubscribe();
  }, [lab]);
  return <LabContext value={lab}>{children}</LabContext>;
}
