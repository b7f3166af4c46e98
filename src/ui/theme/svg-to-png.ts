import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';
import mono from '@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2?url';

/** The families of fonts.css that pictures are set in. */
const FONT_URLS = { 'Inter Variable': inter, 'JetBrains Mono Variable': mono };

/** Slides are often shown on dense screens. */
const PNG_SCALE = 2;

async function inlineFontFace([family, url]: [string, string]): Promise<string> {
  const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `@font-face { font-family: '${family}'; font-weight: 100 900; src: url(data:font/woff2;base64,${data}) }`;
}

/** An SVG shown as an image can load nothing. A font that cannot be fetched is left to the system. */
async function withFonts(svgText: string): Promise<string> {
  const faces = await Promise.all(
    Object.entries(FONT_URLS).map((font) => inlineFontFace(font).catch(() => '')),
  );
  return svgText.replace(/<\/svg>$/, `<style>${faces.join('')}</style></svg>`);
}

export async function svgToPng(svgText: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(await withFonts(svgText))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}
