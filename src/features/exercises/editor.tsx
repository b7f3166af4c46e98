import { javascript } from '@codemirror/lang-javascript';
import { indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { EditorView, minimalSetup } from 'codemirror';
import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';

interface EditorProps {
  label: string;
  code: string;
  onChange: (code: string) => void;
}

/** A few lines of TypeScript. Tab is left to the page, so the keyboard is never trapped. */
export function Editor({ label, code, onChange }: EditorProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const tell = useEffectEvent(onChange);
  const currentCode = useEffectEvent(() => code);

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: parent.current!,
      doc: currentCode(),
      extensions: [
        minimalSetup,
        lineNumbers(),
        indentOnInput(),
        javascript({ typescript: true }),
        syntaxHighlighting(classHighlighter),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) tell(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [label]);

  // Code that is put in from outside is an edit like any other, so Ctrl+Z takes it back.
  useLayoutEffect(() => {
    const { doc } = view.current!.state;
    if (doc.toString() !== code)
      view.current!.dispatch({ changes: { from: 0, to: doc.length, insert: code } });
  }, [code]);

  return (
    <div ref={parent} className="exercise-code">
      {import.meta.env.SSR && <pre>{code}</pre>}
    </div>
  );
}
