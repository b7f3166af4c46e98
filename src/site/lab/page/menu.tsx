import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../../ui/controls/button.tsx';
import type { IconName } from '../../../ui/controls/icon.tsx';

interface MenuProps {
  label: string;
  icon: IconName;
  onOpen: () => void;
  children: (close: () => void) => ReactNode;
}

/** A button that opens a sheet under it. Escape, or a click or the focus elsewhere, closes it. */
export function Menu({ label, icon, onOpen, children }: MenuProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const [button, setButton] = useState<HTMLButtonElement | null>(null);
  const root = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!isOpen) return;
    const abort = new AbortController();
    const { signal } = abort;
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Node && !root.current?.contains(target)) setIsOpen(false);
    };
    addEventListener('pointerdown', closeIfOutside, { signal });
    addEventListener('focusin', closeIfOutside, { signal });
    addEventListener(
      'keydown',
      ({ key }) => {
        if (key !== 'Escape') return;
        setIsOpen(false);
        button?.focus();
      },
      { signal },
    );
    return () => abort.abort();
  }, [isOpen, button]);

  function close(): void {
    setIsOpen(false);
    button?.focus();
  }

  return (
    <div ref={root}>
      <Button
        ref={setButton}
        icon={icon}
        aria-expanded={isOpen}
        onClick={() => {
          if (!isOpen) onOpen();
          setIsOpen(!isOpen);
        }}
      >
        {label}
      </Button>
      {isOpen && <div className="lab-menu">{children(close)}</div>}
    </div>
  );
}
