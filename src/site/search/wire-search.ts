import './search.css';
import type { Locale } from '../../i18n/catalogue.ts';

function isTyping({ target, isComposing }: KeyboardEvent): boolean {
  const field =
    'textarea, select, [contenteditable], input:not([type=range], [type=radio], [type=checkbox])';
  return isComposing || (target instanceof Element && target.matches(field));
}

/** Up and Down move between the field and the results, and Escape closes. */
function steer(dialog: HTMLDialogElement, event: KeyboardEvent): void {
  // While an input method is composing, these keys choose among its candidates.
  if (event.isComposing) return;
  const stops = [...dialog.querySelectorAll<HTMLElement>('input, a')];
  const index = stops.indexOf(event.target as HTMLElement);
  if (event.key === 'ArrowDown') stops[index + 1]?.focus();
  else if (event.key === 'ArrowUp') stops[index - 1]?.focus();
  else if (event.key === 'Escape') dialog.close();
  else return;
  event.preventDefault();
}

export function wireSearch(button: HTMLButtonElement, locale: Locale, root: string): void {
  const dialog = document.querySelector<HTMLDialogElement>('#search')!;
  const field = dialog.querySelector('input')!;
  const status = dialog.querySelector('p')!;
  const list = dialog.querySelector('ul')!;

  /** Lists the results of what the field holds once the index has come. */
  async function update(): Promise<void> {
    try {
      const { loadSearch, listResults, describeResults } = await import('./results.ts');
      const search = await loadSearch(locale, root);
      const query = field.value.trim();
      const results = search(query);
      listResults(list, results, root);
      status.textContent = describeResults(query, results.length, locale);
    } catch {
      status.textContent = status.dataset.unavailable!;
    }
  }

  async function openFirstResult(): Promise<void> {
    const query = field.value;
    await update();
    if (dialog.open && field.value === query) list.querySelector('a')?.click();
  }

  function open(): void {
    dialog.showModal();
    field.select();
    void update();
  }

  field.addEventListener('input', (event) => {
    if (!event.isComposing) void update();
  });
  field.addEventListener('compositionend', () => void update());
  dialog.addEventListener('submit', (event) => {
    event.preventDefault();
    void openFirstResult();
  });
  dialog.addEventListener('keydown', (event) => steer(dialog, event));
  dialog.addEventListener('click', ({ target }) => {
    if ((target as Element).closest('a, button')) dialog.close();
  });
  addEventListener('keydown', (event) => {
    const isShortcut = event.key === '/' && !event.ctrlKey && !event.metaKey;
    if (!isShortcut || event.defaultPrevented || isTyping(event)) return;
    event.preventDefault();
    open();
  });
  button.addEventListener('click', open);
  for (const control of [button, field, dialog.querySelector('button')!]) control.disabled = false;
}
