import './diagnosis.css';
import { useId, useState, type ReactNode } from 'react';
import type { Localized } from '../../i18n/catalogue.ts';
import { Button } from '../../ui/controls/button.tsx';
import { CodeArea } from '../../ui/controls/code-area.tsx';
import { useLocale, useMessages } from '../../ui/locale/locale.tsx';
import { diagnose } from './diagnose.ts';
import { formMessages, inputMessages } from './messages.ts';
import { readPaste, type Paste } from './read-paste.ts';
import { FIELD_NAMES, FIELDS, readFields, type FieldName, type Typed } from './readings.ts';

const GROUPS = {
  server: ['tick', 'sv', 'spread', 'var', 'fps', 'players'],
  link: ['loss', 'choke', 'ping', 'rate'],
} as const;
const PLACEHOLDER = 'tick: 128  sv: 6.9 +- 1.8 ms  var: 1.2 ms\nloss: 0%  choke: 0%';
const MAX_FIELD_LENGTH = 40;

const isSame = (a: Typed, b: Typed): boolean =>
  FIELD_NAMES.every((name) => (a[name] ?? '').trim() === (b[name] ?? '').trim());

interface Draft {
  text: string;
  notes: Paste['notes'];
  typed: Typed;
  /** Typed into the fields. A paste keeps these, unless it gives them anew. */
  byHand: Typed;
}

const draftOf = (typed: Typed): Draft => ({ text: '', notes: [], typed, byHand: {} });

interface FormProps {
  submitted: Typed;
  onSubmit: (typed: Typed) => void;
}

/** A box to paste into, over the fields that it fills. */
export function ReadingsForm({ submitted, onSubmit }: FormProps): ReactNode {
  const m = useMessages(formMessages);
  const locale = useLocale();
  const [draft, setDraft] = useState(() => draftOf(submitted));
  // Numbers that come from elsewhere, as by Back, replace the draft.
  const [before, setBefore] = useState(submitted);
  if (before !== submitted) {
    setBefore(submitted);
    if (!isSame(submitted, draft.typed)) setDraft(draftOf(submitted));
  }
  const [wasTried, setTried] = useState(false);
  const { typed, byHand } = draft;
  const { readings, faults } = readFields(submitted);
  const hasFaults = Object.keys(faults).length > 0;
  const isAnswered = !hasFaults && diagnose(readings) !== null;
  const isSubmitted = isSame(typed, submitted);
  const isRefused = isSubmitted && !isAnswered && (wasTried || !isSame(submitted, {}));

  function paste(text: string): void {
    const [old, { typed: pasted, notes }] = [readPaste(draft.text).typed, readPaste(text)];
    const isKept = ([name]: [string, string]): boolean =>
      pasted[name as FieldName] === old[name as FieldName] || !(name in pasted);
    const kept = Object.fromEntries(Object.entries(byHand).filter(isKept));
    setDraft({ text, notes, byHand: kept, typed: { ...pasted, ...kept } });
  }

  return (
    <form
      className="readings"
      onSubmit={(event) => {
        event.preventDefault();
        setTried(true);
        onSubmit(typed);
      }}
    >
      <div className="readings-paste">
        <CodeArea
          label={m.paste}
          rows={3}
          placeholder={PLACEHOLDER}
          value={draft.text}
          onChange={paste}
        />
        <div role="status">
          {draft.notes.map((note) => (
            <p key={note.en}>{note[locale]}</p>
          ))}
        </div>
      </div>
      {(['server', 'link'] as const).map((group) => (
        <fieldset key={group}>
          <legend>{m[group]}</legend>
          {GROUPS[group].map((name) => (
            <Field
              key={name}
              name={name}
              text={typed[name] ?? ''}
              fault={typed[name]?.trim() === submitted[name] ? faults[name] : undefined}
              onChange={(text) =>
                setDraft({
                  ...draft,
                  typed: { ...typed, [name]: text },
                  byHand: { ...byHand, [name]: text },
                })
              }
            />
          ))}
        </fieldset>
      ))}
      <div className="readings-actions">
        <Button type="submit" variant="primary">
          {m.submit}
        </Button>
        <Button
          variant="quiet"
          onClick={() => {
            setDraft(draftOf({}));
            setTried(false);
            onSubmit({});
          }}
        >
          {m.clear}
        </Button>
        <output data-refused={isRefused || undefined}>
          {isRefused && (hasFaults ? m.faulty : m.tooFew)}
          {!isSubmitted && isAnswered && m.changed}
        </output>
      </div>
    </form>
  );
}

function Field(props: {
  name: FieldName;
  text: string;
  fault: Localized | undefined;
  onChange: (text: string) => void;
}): ReactNode {
  const { name, text, fault, onChange } = props;
  const id = useId();
  const locale = useLocale();
  const { labels } = useMessages(inputMessages);
  return (
    <div className="readings-field">
      <label htmlFor={id}>
        {labels[name]} <small>{FIELDS[name].unit}</small>
      </label>
      <input
        id={id}
        name={name}
        type="text"
        inputMode="decimal"
        autoComplete="off"
        maxLength={MAX_FIELD_LENGTH}
        value={text}
        aria-invalid={fault !== undefined}
        aria-describedby={fault && `${id}-fault`}
        onChange={(event) => onChange(event.target.value)}
      />
      {fault && <p id={`${id}-fault`}>{fault[locale]}</p>}
    </div>
  );
}
