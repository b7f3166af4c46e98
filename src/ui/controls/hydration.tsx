import { useSyncExternalStore, type ReactNode } from 'react';

const neverChanges = (): (() => void) => () => undefined;

/** False while a page is pre-rendered and while React hydrates it, and true from then on. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}

interface DisabledUntilHydratedProps {
  /** Keeps the controls disabled after hydration too. */
  disabled?: boolean;
  children: ReactNode;
}

/**
 * Disables the pre-rendered form controls inside it until they have their handlers. React does not
 * replay an earlier click or key, and leaves an edited input showing a value that its state lacks.
 * A `<Suspense>` hydrates later than the page around it, so its content needs its own.
 */
export function DisabledUntilHydrated({
  disabled = false,
  children,
}: DisabledUntilHydratedProps): ReactNode {
  const isHydrated = useIsHydrated();
  return (
    <fieldset className="hydration" role="none" disabled={disabled || !isHydrated}>
      {children}
    </fieldset>
  );
}
