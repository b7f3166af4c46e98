import type { ReactNode } from 'react';
import type { Localized } from '../i18n/catalogue.ts';
import { Button } from '../ui/controls/button.tsx';
import { Notice } from '../ui/controls/notice.tsx';
import { useLocale, useMessages } from '../ui/locale/locale.tsx';
import { labMessages, NOT_LOADED } from './messages.ts';

/** Why a panel's work failed, with a button to reload if that is the remedy. */
export function FailureNotice({ text }: { text: Localized }): ReactNode {
  const m = useMessages(labMessages);
  return (
    <Notice tone="error">
      <span>{text[useLocale()]}</span>
      {text === NOT_LOADED && (
        <div className="notice-actions">
          <Button onClick={() => location.reload()}>{m.reload}</Button>
        </div>
      )}
    </Notice>
  );
}
