import type { ReactNode } from 'react';
import { ConfirmSteps, formatReading } from '../../../features/diagnosis/answer.tsx';
import { CAUSES, type Cause } from '../../../features/diagnosis/diagnose.ts';
import {
  causeMessages,
  formMessages,
  inputMessages,
} from '../../../features/diagnosis/messages.ts';
import { EXAMPLES, readingsAt, scenarioOf } from '../../../features/diagnosis/model-server.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { runScenario } from '../../../sim/run-scenario.ts';
import { useLocale, useMessages } from '../../../ui/locale/locale.tsx';
import { KEEP_PRERENDERED, useHasPrerendered } from '../../book/figure/lazy.tsx';
import { Heading, Table } from '../../book/prose-elements.tsx';
import { queryOf } from './diagnoser.tsx';

const COLUMNS = ['sv', 'spread', 'var', 'loss', 'choke'] as const;

function ExampleRow({ cause }: { cause: Cause }): ReactNode {
  const readings = readingsAt(
    runScenario(scenarioOf(EXAMPLES[cause])),
    EXAMPLES[cause].seconds - 0.25,
  );
  const typed = (['tick', ...COLUMNS] as const).map((name) => [
    name,
    formatNumber(readings[name]!, 2),
  ]);
  return (
    <tr>
      <th scope="row">
        <a href={queryOf(Object.fromEntries(typed))}>{useMessages(causeMessages)[cause].name}</a>
      </th>
      {COLUMNS.map((name) => (
        <td key={name}>{formatReading(name, readings[name])}</td>
      ))}
    </tr>
  );
}

/** One server's numbers with each cause planted. Nothing in it changes, so only the build runs them. */
export function Examples(): ReactNode {
  const { labels } = useMessages(inputMessages);
  const m = useMessages(formMessages);
  if (useHasPrerendered()) return <div {...KEEP_PRERENDERED} />;
  return (
    <div>
      <Table data-search-ignore="">
        <thead>
          <tr>
            <th>{m.cause}</th>
            {COLUMNS.map((name) => (
              <th key={name}>{labels[name]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {CAUSES.map((cause) => (
            <ExampleRow key={cause} cause={cause} />
          ))}
        </tbody>
      </Table>
    </div>
  );
}

/** A cause in the words of the answer. The children say how it is known, and where to read on. */
export function CauseEntry({ id, children }: { id: Cause; children: ReactNode }): ReactNode {
  const { name, meaning } = useMessages(causeMessages)[id];
  return (
    <>
      <Heading id={id}>{name}</Heading>
      <p>
        {meaning}
        {useLocale() === 'en' && ' '}
        {children}
      </p>
      <p>{useMessages(formMessages).toConfirm}</p>
      <ConfirmSteps cause={id} />
    </>
  );
}
