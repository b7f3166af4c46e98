import { useMemo, useState, type ReactNode } from 'react';
import { explainConfig, withConfig, withoutConfig } from '../../formats/config/apply-config.ts';
import { parseConfig, readConfigText } from '../../formats/config/config.ts';
import { chunksOf } from '../../formats/text.ts';
import type { Localized } from '../../i18n/catalogue.ts';
import { ConfigEditor } from './config-editor.tsx';
import { ConfigResult } from './config-result.tsx';
import { messages } from './messages.ts';
import { Notice } from '../../ui/controls/notice.tsx';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { describeError } from '../../lab/messages.ts';
import { useDeliveredFile, useLab, useLabState } from '../../lab/use-lab.ts';

export default function ConfigPanel(): ReactNode {
  const m = useMessages(messages);
  const locale = useLocale();
  const lab = useLab();
  const scenario = useLabState((state) => state.scenario);
  const [text, setText] = useState('');
  const config = useLabState((state) => state.config);
  const [refusal, setRefusal] = useState<Localized>();
  // With the config laid over it again, so that a slider moved since does not rewrite what was asked.
  const applied = useMemo(
    () => config && explainConfig(withConfig(scenario, config), config),
    [scenario, config],
  );

  async function apply(source: string | Promise<string>): Promise<void> {
    try {
      const newText = await source;
      const parsed = parseConfig(newText);
      setText(newText);
      setRefusal(undefined);
      // A line that was taken out of the config takes its value with it.
      const { tickrate, cvars } = withConfig(withoutConfig(lab.state.scenario, config), parsed);
      if (lab.edit({ tickrate, cvars })) lab.keepConfig(parsed);
    } catch (error) {
      setRefusal(describeError(error));
    }
  }

  const open = (file: File): void => void apply(readConfigText(chunksOf(file)));
  useDeliveredFile('config', open);

  return (
    <div className="config-result">
      <ConfigEditor text={text} onEdit={setText} onApply={() => void apply(text)} onFile={open} />
      {refusal && <Notice tone="error">{refusal[locale]}</Notice>}
      {config && applied && <ConfigResult applied={applied} ignored={config.ignored} />}
      {config && scenario.frameTimes && <Notice>{m.replayNote}</Notice>}
    </div>
  );
}
