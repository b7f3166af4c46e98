import type { ReactNode } from 'react';
import { screenOrNone } from '../../formats/capture/replay.ts';
import { LIMITS } from '../../sim/scenario/limits.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { Toggle } from '../../ui/controls/toggle.tsx';
import { TextField } from '../../ui/controls/typed-field.tsx';
import { parseTypedNumber } from '../../ui/controls/typed-input.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { messages } from './messages.ts';
import type { Screen } from './report/screen.ts';

interface ScreenFieldsProps {
  /** What the reader has said of their screen. */
  given: Scenario['capturedOn'];
  found: Screen;
  onChange: (given: Scenario['capturedOn']) => void;
}

/** Shows the refresh rate that the file gave, or asks for one. An emptied box goes back to the file's. */
export function ScreenFields({ given = {}, found, onChange }: ScreenFieldsProps): ReactNode {
  const m = useMessages(messages);
  const refreshHz = given.refreshHz ?? found.fileHz;

  function change(changes: typeof given): void {
    onChange(screenOrNone({ ...given, ...changes }));
  }

  function typeRate(text: string): void {
    const number = text.replace(/hz\s*$/i, '').trim();
    const { min, max } = LIMITS.refreshHz;
    change({ refreshHz: number ? parseTypedNumber(number, min, max) : undefined });
  }

  return (
    <div className="capture-actions capture-screen">
      <TextField
        label={refreshHz === undefined ? m.askRefresh : m.refresh}
        inputMode="decimal"
        unit={given.refreshHz === undefined && refreshHz ? m.hzFromFile : 'Hz'}
        value={String(refreshHz ?? '')}
        onChange={typeRate}
      />
      <Toggle
        label={m.vrr}
        checked={given.vrr ?? false}
        onChange={(isOn) => change({ vrr: isOn || undefined })}
      />
    </div>
  );
}
