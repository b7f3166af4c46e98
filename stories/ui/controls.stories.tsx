import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect } from 'storybook/test';
import { Button, IconButton } from '../../src/ui/controls/button.tsx';
import { Segmented, Select } from '../../src/ui/controls/choice.tsx';
import { Disclosure } from '../../src/ui/controls/disclosure.tsx';
import { FileDrop, FilePicker } from '../../src/ui/controls/file-picker.tsx';
import { Notice } from '../../src/ui/controls/notice.tsx';
import { Slider } from '../../src/ui/controls/slider.tsx';
import { Tabs } from '../../src/ui/controls/tabs.tsx';
import { Toggle } from '../../src/ui/controls/toggle.tsx';

const ROLES = ['listen', 'dedicated', 'client'];

function Controls({ disabled }: { disabled: boolean }): ReactNode {
  const [fps, setFps] = useState(300);
  const [role, setRole] = useState('listen');
  const [threaded, setThreaded] = useState(true);
  const [fileName, setFileName] = useState('no file');
  const onFile = (file: File): void => setFileName(file.name);
  const choice = {
    value: role,
    onChange: setRole,
    disabled,
    options: ROLES.map((value) => ({ value, label: value })),
  };
  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 420 }}>
      <Slider
        label="fps_max"
        value={fps}
        onChange={setFps}
        min={10}
        max={1000}
        scale="log"
        marks={[30, 60, 64, 144, 300]}
        typed={{ min: 0, max: 1000 }}
        resetTo={300}
        unit="fps"
        disabled={disabled}
      />
      <Segmented label="Role" {...choice} />
      <Select label="Role, as a list" {...choice} />
      <Toggle label="Threaded" checked={threaded} onChange={setThreaded} disabled={disabled} />
      <div style={{ display: 'flex', gap: 8 }}>
        <Button variant="primary" icon="play" disabled={disabled}>
          Play
        </Button>
        <Button disabled={disabled}>Step</Button>
        <IconButton icon="reset" label="Start again" disabled={disabled} />
      </div>
      <Tabs
        label="Roles"
        tabs={ROLES.map((id) => ({ id, label: id }))}
        selected={role}
        onSelect={setRole}
      >
        <Notice>{role}</Notice>
      </Tabs>
      <Disclosure summary="Files" open>
        <FileDrop hint="Drop a file" onFiles={(files) => files.forEach(onFile)}>
          <FilePicker onFile={onFile}>Open</FilePicker> {fileName}
        </FileDrop>
      </Disclosure>
    </div>
  );
}

export default { component: Controls, args: { disabled: false } } satisfies Meta<typeof Controls>;
type Story = StoryObj<typeof Controls>;

export const Light: Story = {};
export const DarkInChinese: Story = { globals: { theme: 'dark', locale: 'zh' } };
export const Disabled: Story = { args: { disabled: true } };

export const TypedValues: Story = {
  async play({ canvas, userEvent }) {
    const [slider, box] = [canvas.getByRole('slider'), canvas.getByRole('textbox')];
    await userEvent.clear(box);
    await userEvent.type(box, '0{Enter}');
    await expect(slider).toHaveAttribute('aria-valuetext', '0 fps');
    await userEvent.type(box, 'x{Enter}');
    await expect(canvas.getByRole('alert')).toHaveTextContent('"0x" is not a number.');
    await userEvent.click(canvas.getByRole('button', { name: 'Reset fps_max' }));
    await expect(box).toHaveValue('300');
  },
};

export const TabsByKeyboard: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('tab', { name: 'listen' }));
    await userEvent.keyboard('{ArrowLeft}');
    await expect(canvas.getByRole('tab', { name: 'client', selected: true })).toHaveFocus();
  },
};
