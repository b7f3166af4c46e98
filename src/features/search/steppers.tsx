import type { ReactNode } from 'react';
import { IconButton } from '../../ui/controls/button.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { messages } from './messages.ts';

interface SteppersProps {
  what: string;
  status: string;
  disabled?: boolean;
  onStep: (step: 1 | -1) => void;
}

export function Steppers({ what, status, disabled, onStep }: SteppersProps): ReactNode {
  const m = useMessages(messages);
  return (
    <>
      <IconButton
        icon="previous"
        label={m.previous(what)}
        disabled={disabled}
        onClick={() => onStep(-1)}
      />
      <IconButton icon="next" label={m.next(what)} disabled={disabled} onClick={() => onStep(1)} />
      <output>{status}</output>
    </>
  );
}
