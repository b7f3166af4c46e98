import type { ReactNode } from 'react';
import { HoldButton, type Hands } from '../../src/features/play/hands.tsx';
import type { Locale } from '../../src/i18n/catalogue.ts';
import { messages } from './messages.ts';

/** The pad of a hands-on figure in which the reader walks left and right. */
export function walkButtons(hands: Hands, _values: unknown, locale: Locale): ReactNode {
  return (['left', 'right'] as const).map((action) => (
    <HoldButton key={action} hands={hands} action={action} label={messages[locale].walk[action]}>
      {action === 'left' ? '←' : '→'}
    </HoldButton>
  ));
}
