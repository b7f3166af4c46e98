import type { ReactNode } from 'react';
import { useMessages } from '../locale/locale.tsx';
import { IconButton } from './button.tsx';
import { messages } from './messages.ts';

interface NoticeProps {
  tone?: 'info' | 'warning' | 'error';
  onDismiss?: () => void;
  children: ReactNode;
}

export function Notice({ tone = 'info', onDismiss, children }: NoticeProps): ReactNode {
  const m = useMessages(messages);
  return (
    <div className={`notice notice-${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <div>{children}</div>
      {onDismiss && <IconButton icon="close" label={m.dismiss} onClick={onDismiss} />}
    </div>
  );
}
