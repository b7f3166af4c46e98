import { useState, type ReactNode } from 'react';
import { useKeptText } from '../../lab/use-lab.ts';
import { Button } from '../../ui/controls/button.tsx';
import { CodeArea } from '../../ui/controls/code-area.tsx';
import { FilePicker } from '../../ui/controls/file-picker.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { messages } from './messages.ts';
import './capture.css';

export interface CaptureProgress {
  task: 'reading' | 'recording';
  /** From 0 to 1, if it is known. */
  share?: number;
}

interface CaptureSourceProps {
  /** Leaves out the introduction, so that a report comes first. */
  isBrief?: boolean;
  progress?: CaptureProgress | undefined;
  onFile: (...files: File[]) => void;
  onPaste: (text: string) => void;
  onRecord: () => void;
  onCancel: () => void;
}

/** The three ways to bring frames, and the progress of the one under way. */
export function CaptureSource({ isBrief, progress, ...on }: CaptureSourceProps): ReactNode {
  const m = useMessages(messages);
  const [pasted = '', setPasted] = useKeptText('pasted');
  const [isPasting, setIsPasting] = useState(pasted !== '');

  return (
    <div className="capture-source">
      {!isBrief && <p>{m.intro}</p>}
      <div className="capture-actions">
        <FilePicker multiple onFile={on.onFile}>
          {m.open}
        </FilePicker>
        <Button aria-expanded={isPasting} onClick={() => setIsPasting(!isPasting)}>
          {m.paste}
        </Button>
        <Button onClick={on.onRecord}>{m.record}</Button>
      </div>
      {isPasting && (
        <div className="capture-paste">
          <CodeArea
            label={m.pasteLabel}
            wrap="soft"
            rows={5}
            placeholder={'6.9\n7.1\n24.3'}
            value={pasted}
            onChange={setPasted}
          />
          <Button variant="primary" disabled={!pasted.trim()} onClick={() => on.onPaste(pasted)}>
            {m.replayPasted}
          </Button>
        </div>
      )}
      {progress && (
        <div className="capture-actions">
          <label className="field">
            {m[progress.task]}
            <progress value={progress.share} />
          </label>
          <Button onClick={on.onCancel}>{m.cancel}</Button>
        </div>
      )}
    </div>
  );
}
