import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import type { ScenarioInput } from '../../src/sim/scenario/schema.ts';
import { readScenario } from '../../src/formats/scenario/file.ts';
import { JsonEditor } from '../../src/features/script/json-editor.tsx';
import { ScriptEditor } from '../../src/features/script/script-editor.tsx';
import { EditedScenario } from '../edited-scenario.tsx';

function Editors({ initial }: { initial: ScenarioInput }): ReactNode {
  return (
    <EditedScenario initial={initial}>
      {(scenario, replace) => (
        <>
          <ScriptEditor
            {...scenario}
            now={() => 1}
            onChange={(cues) => replace(() => ({ ...scenario, ...cues }))}
            onShow={() => {}}
          />
          <JsonEditor
            scenario={scenario}
            onApply={(text, frameTimes) => replace(() => ({ frameTimes, ...readScenario(text) }))}
          />
        </>
      )}
    </EditedScenario>
  );
}

export default { title: 'Script editor', component: Editors } satisfies Meta<typeof Editors>;
type Story = StoryObj<typeof Editors>;

export const CommandsAndEvents: Story = {
  args: {
    initial: {
      script: [
        { time: 1, command: 'changelevel depot' },
        { frame: 900, command: 'fps_max 60' },
      ],
      events: [
        { type: 'hitch', time: 4, ms: 80, stage: 'server' },
        { type: 'focus', time: 5, on: false },
      ],
    },
  },
};
export const Empty: Story = { args: { initial: {} } };
export const Extreme: Story = {
  args: {
    initial: {
      frameTimes: Array.from({ length: 5000 }, () => 0.01),
      script: Array.from({ length: 500 }, (_, time) => ({
        time,
        command: 'echo <b>'.padEnd(400, 'x'),
      })),
    },
  },
};
