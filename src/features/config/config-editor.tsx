import type { ReactNode } from 'react';
import { Button } from '../../ui/controls/button.tsx';
import { CodeArea } from '../../ui/controls/code-area.tsx';
import { FilePicker } from '../../ui/controls/file-picker.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { messages } from './messages.ts';
import './config.css';

interface ConfigEditorProps {
  text: string;
  onEdit: (text: string) => void;
  onApply: () => void;
  onFile: (file: File) => void;
}

export function ConfigEditor({ text, onEdit, onApply, onFile }: ConfigEditorProps): ReactNode {
  const m = useMessages(messages);
  return (
    <div className="config-editor">
      <CodeArea
        label={m.label}
        rows={6}
        placeholder={'-tickrate 128 +fps_max 0\ncl_updaterate "128"'}
        value={text}
        onChange={onEdit}
      />
      <div className="config-actions">
        <Button variant="primary" disabled={!text.trim()} onClick={onApply}>
          {m.apply}
        </Button>
        <FilePicker onFile={onFile}>{m.open}</FilePicker>
      </div>
    </div>
  );
}
