import { Component, lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { localize, type Localized } from '../../../i18n/catalogue.ts';
import { InputError } from '../../../i18n/input-error.ts';
import { useMessages } from '../../../ui/locale/locale.tsx';
import { FailureNotice } from '../../../lab/failure-notice.tsx';
import { throwNotLoaded } from '../../../lab/messages.ts';
import { Part, type LabPart } from '../../../lab/needs.tsx';
import { pageMessages } from '../messages.ts';
import './panel-frame.css';

/**
 * A panel whose code is fetched when it is first opened. Only these get a `<Suspense>`: around the
 * pre-rendered panel, one would put off its hydration until after a link has changed the run.
 */
export function lazyPanel<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const Content = lazy(() => load().catch(throwNotLoaded));
  return function LazyPanel(props: Props): ReactNode {
    const m = useMessages(pageMessages);
    return (
      <Suspense fallback={<p className="lab-about">{m.loading}</p>}>
        <Content {...props} />
      </Suspense>
    );
  };
}

/** A panel that fails, or whose code cannot be fetched, takes nothing else with it. */
export class PanelFrame extends Component<{ part: LabPart }, { failure?: Localized }> {
  override state: { failure?: Localized } = {};

  static getDerivedStateFromError(error: unknown): { failure: Localized } {
    return {
      failure:
        error instanceof InputError ? error.text : localize(pageMessages, (m) => m.panelFailed),
    };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    return failure ? <FailureNotice text={failure} /> : <Part part={this.props.part} />;
  }
}
