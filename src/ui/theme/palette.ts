import { useMemo, useSyncExternalStore } from 'react';
import { STAGES } from '../../base/stages.ts';
import { currentTheme, onThemeChange } from './theme-choice.ts';

const COLOUR_TOKENS = [
  'paper',
  'surface',
  'raised',
  'ink',
  'ink-soft',
  'rule',
  'rule-strong',
  'accent',
  'accent-wash',
  'danger',
  'danger-wash',
  'success',
  'on-stage',
  ...STAGES.flatMap((stage) => [`stage-${stage}`, `stage-${stage}-text`] as const),
] as const;
const FONT_TOKENS = ['font-text', 'font-ui', 'font-mono'] as const;

export type ColourToken = (typeof COLOUR_TOKENS)[number];

/** Every token as a value that a canvas understands, by its name without the dashes. */
export type Palette = Readonly<Record<ColourToken | (typeof FONT_TOKENS)[number], string>>;

/** A token for SVG and inline styles, which follow the theme by themselves. */
export function cssColour(token: ColourToken): string {
  return `var(--${token})`;
}

export function readPalette(): Palette {
  // A custom property keeps its light-dark() unresolved until a real property uses it.
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.forcedColorAdjust = 'none';
  const style = getComputedStyle(probe);
  const colours = COLOUR_TOKENS.map((token) => {
    probe.style.color = cssColour(token);
    return [token, style.color];
  });
  const fonts = FONT_TOKENS.map((token) => [token, style.getPropertyValue(`--${token}`)]);
  probe.remove();
  return Object.fromEntries([...colours, ...fonts]) as Palette;
}

/** A new palette each time the theme changes. There is none while pre-rendering and hydrating. */
export function usePalette(): Palette | undefined {
  const theme = useSyncExternalStore(onThemeChange, currentTheme, () => undefined);
  return useMemo(() => theme && readPalette(), [theme]);
}
