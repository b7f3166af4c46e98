import type { ReactNode } from 'react';
import { Scope } from './scope.tsx';
import { useLab, useLabState } from '../../lab/use-lab.ts';

export function LabScope({ children }: { children?: ReactNode }): ReactNode {
  const lab = useLab();
  return (
    <Scope
      selection={useLabState((state) => state.selection)}
      complete={useLabState((state) => state.run.trace.complete)}
      onSelectView={() => lab.select(lab.state.view)}
      onClear={() => lab.select(null)}
    >
      {children}
    </Scope>
  );
}
