import type { Meta, StoryObj } from '@storybook/react-vite';
import { Answer } from '../../src/features/diagnosis/answer.tsx';
import { diagnose } from '../../src/features/diagnosis/diagnose.ts';
import { ReadingsForm } from '../../src/features/diagnosis/readings-form.tsx';
import type { Readings, Typed } from '../../src/features/diagnosis/readings.ts';

export default { title: 'Diagnosis', component: Answer } satisfies Meta<typeof Answer>;

function answer(readings: Readings): StoryObj<typeof Answer> {
  return { args: { readings, diagnosis: diagnose(readings)!, labHref: () => '#lab' } };
}

function form(submitted: Typed): StoryObj {
  return { render: () => <ReadingsForm submitted={submitted} onSubmit={() => undefined} /> };
}

export const Overloaded = answer({ fps: 121.5, players: 18, sv: 6.9, spread: 1.8, var: 1.2 });
export const TwoFaults = answer({ tick: 64, sv: 2, var: 3, loss: 10 });
export const HealthyUnless128 = answer({ sv: 7.5 });
export const NoRunMatches = answer({ tick: 64, sv: 2, fps: 500 });
export const EmptyForm = form({});
export const FaultyFields = form({ sv: '5-7', ping: '1,000', loss: '3' });
