import { useEffect, useState } from 'react';

/** Work that is over within this time shows no progress, which would only flicker. */
const QUIET_MS = 200;

/** Whether `work` has gone on long enough to show its progress. Another object starts the wait again. */
export function useHasLasted(work: object | null | undefined): boolean {
  const [lasting, setLasting] = useState<object>();
  useEffect(() => {
    if (!work) return undefined;
    const timer = setTimeout(() => setLasting(work), QUIET_MS);
    return () => clearTimeout(timer);
  }, [work]);
  return Boolean(work) && lasting === work;
}
