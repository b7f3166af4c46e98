import { useEffect, type ReactNode } from 'react';
import { useLab } from '../../../lab/use-lab.ts';
import { openFiles } from '../sharing/open.ts';

declare global {
  interface Window {
    tickscopeDropped?: File[];
  }
}

/** It runs as the page is parsed. Without it, the browser would leave the page to show the file. */
const SCRIPT = `
addEventListener('dragover', (event) => {
  if (event.dataTransfer.types.includes('Files')) event.preventDefault();
});
addEventListener('drop', (event) => {
  if (event.defaultPrevented || event.dataTransfer.files.length === 0) return;
  event.preventDefault();
  window.tickscopeDropped = [...event.dataTransfer.files];
  dispatchEvent(new Event('tickscope-dropped'));
});`;

/** Opens files that are dropped before the page has hydrated, or beside the lab. */
export function StrayDrops(): ReactNode {
  const lab = useLab();
  useEffect(() => {
    function take(): void {
      if (window.tickscopeDropped) openFiles(lab, window.tickscopeDropped);
      delete window.tickscopeDropped;
    }
    // The lab's machine is started by an effect that runs after this one.
    const timer = setTimeout(take);
    addEventListener('tickscope-dropped', take);
    return () => {
      clearTimeout(timer);
      removeEventListener('tickscope-dropped', take);
    };
  }, [lab]);
  return <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />;
}
