import type { ReactNode } from 'react';
import { useLocale } from '../../../views/locale/locale.tsx';
import { useRun } from '../session/use-lab.ts';

export default function MessagesPanel(): ReactNode {
  const locale = useLocale();
  const { messages } = useRun().trace.hosts[0];
  return (
    <ol>
      {messages.map(({ text }, index) => (
        <li key={index}>{text[locale]}</li>
      ))}
    </ol>
  );
}
