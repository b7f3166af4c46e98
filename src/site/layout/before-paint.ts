import { THEME_STORAGE_KEY } from '../../ui/theme/theme-choice.ts';
import { HEIGHT_REQUEST } from './embed-code.ts';

function applyTheme(storageKey: string): void {
  try {
    const theme = localStorage.getItem(storageKey);
    if (theme) document.documentElement.dataset.theme = theme;
  } catch {
    // Storage is blocked: follow the system.
  }
}

/** Sets the attributes that embed.css reads. The lab's embed page is built with `data-embed`. */
function prepareEmbed(heightRequest: string): void {
  const html = document.documentElement;
  const figure = new URLSearchParams(location.search).get('embed');
  if (figure) {
    const id = CSS.escape(figure);
    const rest = `.site-header, .site-footer, .page-opening, .page-turner, .prose > .hydration > :not(#${id}), .home-pitch, .home > section`;
    const style = document.head.appendChild(document.createElement('style'));
    style.textContent = `body:has(figure#${id}) :is(${rest}) { display: none }`;
    html.dataset.embed = '';
  }
  if (html.dataset.embed === undefined) return;

  // A sandbox without allow-same-origin runs this script, but refuses the site's modules.
  addEventListener(
    'error',
    ({ target }) => {
      const isScript = target instanceof Element && target.matches('script, [rel=modulepreload]');
      if (isScript) html.dataset.scriptFailed = '';
    },
    { capture: true },
  );
  addEventListener('message', ({ data, source, ports: [port] }) => {
    if (data !== heightRequest || source !== parent || !port) return;
    html.dataset.sized = '';
    const report = (): void => port.postMessage(Math.ceil(html.getBoundingClientRect().height));
    new ResizeObserver(report).observe(html);
  });
}

/** Sends a link or an embed on to where its id has moved. */
function followMoves(pointerClass: string): void {
  function follow(): void {
    const query = new URLSearchParams(location.search);
    const embedded = query.get('embed');
    const pointer = document.getElementById(embedded ?? location.hash.slice(1));
    if (!pointer?.classList.contains(pointerClass)) return;
    const address = new URL(pointer.querySelector('a')!.href);
    if (embedded) {
      query.set('embed', address.hash.slice(1));
      address.hash = '';
      for (const [name, value] of new URLSearchParams(pointer.dataset.settings))
        if (!query.has(name)) query.set(name, value);
    }
    address.search = String(query);
    location.replace(address);
  }
  follow();
  addEventListener('hashchange', follow);
}

const call = (inlined: (text: string) => void, text: string): string =>
  `(${String(inlined)})(${JSON.stringify(text)});`;

/**
 * Runs in the head, so that neither the wrong theme nor the chapter around an embedded figure ever
 * flashes. Its functions are inlined, so they can use no import.
 */
export const BEFORE_PAINT_SCRIPT =
  call(applyTheme, THEME_STORAGE_KEY) + call(prepareEmbed, HEIGHT_REQUEST);

/** Runs just after the pointers of moved-pointers.tsx, before the chapter's text has been read. */
export const FOLLOW_MOVES_SCRIPT = call(followMoves, 'moved-pointer');
