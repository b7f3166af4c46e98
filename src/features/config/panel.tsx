import { useState, type ReactNode } from 'react';
import { withConfig, withoutConfig } from '../../formats/config/apply-config.ts';
import { parseConfig } from '../../formats/config/config.ts';
import { joinFiles, readConfigFiles } from '../../formats/config/files.ts';
import { chunksOf } from '../../formats/text.ts';
import type { Localized } from '../../i18n/catalogue.ts';
import { Button } from '../../ui/controls/button.tsx';
import { CodeArea } from '../../ui/controls/code-area.tsx';
import { FilePicker } from '../../ui/controls/file-picker.tsx';
import { ConfigInForce } from './config-in-force.tsx';
import { messages } from './messages.ts';
import { Notice } from '../../ui/controls/notice.tsx';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { describeError } from '../../lab/messages.ts';
import type { ScenarioProps } from '../../lab/needs.tsx';
import { useDeliveredFile, useKeptText, useLab, useLabState } from '../../lab/use-lab.ts';
import './config.css';

interface ConfigEditorProps {
  text: string;
  onEdit: (text: string) => void;
  onApply: () => void;
  onFile: (...files: File[]) => void;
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
        <FilePicker multiple onFile={onFile}>
          {m.open}
        </FilePicker>
      </div>
    </div>
  );
}

export default function ConfigPanel({ scenario, run }: ScenarioProps): ReactNode {
  const m = useMessages(messages);
  const locale = useLocale();
  const lab = useLab();
  const [text = '', setText] = useKeptText('config-draft');
  const config = useLabState((state) => state.config);
  const [refusal, setRefusal] = useState<Localized>();

  async function apply(source: string | Promise<string>): Promise<void> {
    try {
      const newText = await source;
      const current = lab.scenario;
      if (!current) return;
      const parsed = parseConfig(newText);
      setText(newText);
      setRefusal(undefined);
      // The previous config's settings are undone first, so a deleted line stops applying.
      const { tickrate, cvars } = withConfig(withoutConfig(current, lab.state.config), parsed);
      lab.edit({ tickrate, cvars }, undefined, { ...parsed, text: newText });
    } catch (error) {
      setRefusal(describeError(error));
    }
  }

  function open(...files: File[]): void {
    const sources = files.map((file) => ({ name: file.name, chunks: chunksOf(file) }));
    void apply(readConfigFiles(sources).then(joinFiles));
  }

  useDeliveredFile('config', open);

  return (
    <div className="config-result">
      <ConfigEditor text={text} onEdit={setText} onApply={() => void apply(text)} onFile={open} />
      {refusal && <Notice tone="error">{refusal[locale]}</Notice>}
      {config && <ConfigInForce config={config} scenario={scenario} run={run} />}
      {config && scenario.frameTimes && <Notice>{m.replayNote}</Notice>}
    </div>
  );
}
