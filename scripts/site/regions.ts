import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

interface Region {
  file: string;
  firstLine: number;
  code: string;
}

const MARKER = /^\s*\/\/ #(end)?region\b ?(.*)$/;

/** The named region of one file's text, without its indent or the markers of regions inside it. */
export function cutRegion(text: string, name: string): Omit<Region, 'file'> | undefined {
  const lines = text.split(/\r?\n/);
  const start = lines.findIndex((line) => line.trim() === `// #region ${name}`);
  if (start < 0) return undefined;
  const indent = lines[start]?.indexOf('//');
  const body: string[] = [];
  let depth = 1;
  for (const line of lines.slice(start + 1)) {
    const marker = MARKER.exec(line);
    if (marker) depth += marker[1] ? -1 : 1;
    else body.push(line.slice(indent));
    if (depth === 0) return { firstLine: start + 2, code: body.join('\n').trimEnd() };
  }
  throw new Error(`The region "${name}" has no // #endregion.`);
}

/** Finds the one region of that name under src/ or content/. */
export function findRegion(projectRoot: string, name: string): Region {
  const found = ['src', 'content']
    .flatMap((folder) =>
      readdirSync(join(projectRoot, folder), { recursive: true, encoding: 'utf8' }).map(
        (file) => `${folder}/${file.replaceAll('\\', '/')}`,
      ),
    )
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) => {
      const region = cutRegion(readFileSync(join(projectRoot, file), 'utf8'), name);
      return region ? [{ file, ...region }] : [];
    });
  if (!found[0]) throw new Error(`No file under src/ or content/ has "// #region ${name}".`);
  if (found.length > 1) {
    throw new Error(`The region "${name}" is in ${found.map(({ file }) => file).join(' and ')}.`);
  }
  return found[0];
}
