import { Component, Suspense, type ReactNode } from 'react';
import { DisabledUntilHydrated } from '../../../ui/controls/hydration.tsx';
import { Notice } from '../../../ui/controls/notice.tsx';
import { useMessages } from '../../../ui/locale/locale.tsx';
import { Part, type LabPart } from '../../../lab/needs.tsx';
import { pageMessages } from '../messages.ts';

class Boundary extends Component<
  { fallback: ReactNode; children: ReactNode },
  { failed: boolean }
> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}

/** A panel that fails, or whose code cannot be fetched, takes nothing else with it. */
export function PanelFrame({ part }: { part: LabPart }): ReactNode {
  const m = useMessages(pageMessages);
  return (
    <Boundary fallback={<Notice tone="error">{m.panelFailed}</Notice>}>
      <Suspense fallback={<p className="lab-about">{m.loading}</p>}>
        <DisabledUntilHydrated>
          <Part part={part} />
        </DisabledUntilHydrated>
      </Suspense>
    </Boundary>
  );
}
