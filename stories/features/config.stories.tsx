import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { applyConfig, explainConfig } from '../../src/formats/config/apply-config.ts';
import { parseConfig } from '../../src/formats/config/config.ts';
import { parseScenario } from '../../src/sim/scenario/parse.ts';
import { ConfigEditor } from '../../src/features/config/panel.tsx';
import { ConfigResult } from '../../src/features/config/config-result.tsx';

function Config({ initialText }: { initialText: string }): ReactNode {
  const [text, setText] = useState(initialText);
  const [config, setConfig] = useState(() => parseConfig(initialText));
  const applied = explainConfig(applyConfig(parseScenario({}), config), config);
  return (
    <div style={{ display: 'grid', gap: '1.5rem' }}>
      <ConfigEditor
        text={text}
        onEdit={setText}
        onApply={() => setConfig(parseConfig(text))}
        onFile={(file) => void file.text().then(setText)}
      />
      <ConfigResult applied={applied} ignored={config.ignored} notes={config.notes} />
    </div>
  );
}

export default { title: 'Config', component: Config } satisfies Meta<typeof Config>;
type Story = StoryObj<typeof Config>;

export const Autoexec: Story = {
  args: {
    initialText: `-novid -tickrate 100 +exec binds.cfg
fps_max 60; fps_max "400" // smoother?
cl_cmdrate 128
cl_updaterate 128
host_timescale 2
fps_max_mneu 60
bind mouse4 "+jump; -attack"`,
  },
};
export const SeveralFiles: Story = {
  args: {
    initialText: `// ==> start.sh <==
TICK=128
./srcds_run -game csgo -tickrate $TICK +exec server

// ==> server.cfg <==
sm_cvar sv_maxunlag 0.5
exec bans
exec server`,
  },
};
export const Empty: Story = { args: { initialText: '' } };
export const Extreme: Story = {
  args: {
    initialText: `sleep_when_meeting_framerate 0\nfps_max 1e9\nfps_max_menu <b>${'x'.repeat(500)}\n${'bind a b\n'.repeat(1200)}`,
  },
};
