import { Component, type ReactNode } from 'react';
import { InputError } from '../../../i18n/input-error.ts';
import { Notice } from '../../../ui/controls/notice.tsx';
import { useLocale, useMessages } from '../../../ui/locale/locale.tsx';
import { messages } from '../messages.ts';

function Failure({ error }: { error: unknown }): ReactNode {
  const locale = useLocale();
  const m = useMessages(messages);
  return (
    <Notice tone="error">
      {m.failed} {error instanceof InputError && error.text[locale]}
    </Notice>
  );
}

interface BoundaryProps {
  /** When this changes, the figure gets another try. */
  attempt: unknown;
  /** Shows nothing on failure, since another part of the figure explains it. */
  isSilent?: boolean;
  children: ReactNode;
}

interface BoundaryState {
  attempt: unknown;
  failure?: { error: unknown };
}

/** Keeps one failing figure from taking the page down. */
export class FigureBoundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { attempt: this.props.attempt };

  static getDerivedStateFromError(error: unknown): Partial<BoundaryState> {
    return { failure: { error } };
  }

  static getDerivedStateFromProps({ attempt }: BoundaryProps, state: BoundaryState): BoundaryState {
    return attempt === state.attempt ? state : { attempt, failure: undefined };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (!failure) return this.props.children;
    return !this.props.isSilent && <Failure error={failure.error} />;
  }
}
