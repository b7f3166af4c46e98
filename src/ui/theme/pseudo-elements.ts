const SIDES = ['before', 'after'] as const;

/** A real element that looks like the pseudo-element, if that has any content. */
function standIn(element: Element, side: (typeof SIDES)[number]): HTMLElement | undefined {
  const style = getComputedStyle(element, `::${side}`);
  const text = /^"(.*)"$/s.exec(style.content)?.[1];
  if (text === undefined) return undefined;
  const span = document.createElement('span');
  for (const property of style) span.style.setProperty(property, style.getPropertyValue(property));
  span.textContent = text;
  return span;
}

/**
 * Calls `read` while real elements stand in for each `::before` and `::after` inside `root`, since
 * a script can neither list nor measure those.
 */
export function withPseudoElements<Result>(root: Element, read: () => Result): Result {
  const standIns = [...root.querySelectorAll(':not(svg, svg *)')].flatMap((element) =>
    SIDES.flatMap((side) => {
      const span = standIn(element, side);
      return span ? [{ element, side, span }] : [];
    }),
  );
  if (standIns.length === 0) return read();
  const hiding = document.head.appendChild(document.createElement('style'));
  hiding.textContent = '[data-saving] ::before, [data-saving] ::after { content: none !important }';
  root.toggleAttribute('data-saving', true);
  for (const { element, side, span } of standIns) {
    element.insertAdjacentElement(side === 'before' ? 'afterbegin' : 'beforeend', span);
  }
  try {
    return read();
  } finally {
    for (const { span } of standIns) span.remove();
    hiding.remove();
    root.removeAttribute('data-saving');
  }
}
