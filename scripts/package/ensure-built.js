// Installs and builds, each only if it is needed. It uses no package, since none may be there yet.
// npm runs `prepare` twice for a git URL, and `npm start` may follow `npm install`: one build is enough.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE_FOLDERS = ['content', 'public', 'scripts', 'src'];
const SOURCE_FILES = ['package.json', 'vite.config.ts'];
const PRODUCTS = ['dist/site/search/zh.json', 'dist/cli.js', 'dist/types/library/index.d.ts'];

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isInstalled() {
  const { dependencies, devDependencies } = readJson('package.json');
  return Object.entries({ ...dependencies, ...devDependencies }).every(([name, pinned]) => {
    const manifest = join('node_modules', name, 'package.json');
    return existsSync(manifest) && readJson(manifest).version === pinned;
  });
}

function isBuilt() {
  const builtAt = Math.min(...PRODUCTS.map(changedAt));
  const sources = SOURCE_FOLDERS.flatMap((folder) => [
    folder,
    ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  ]);
  return [...SOURCE_FILES, ...sources].every((path) => changedAt(path) < builtAt);
}

function npm(doing, args) {
  console.error(`${doing}…`);
  // Standard output stays free for whoever called, such as `npm pack --json`.
  const { status } = spawnSync(`npm ${args}`, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// The flags undo what an outer `npm install --global` or `npm pack --dry-run` hands down.
const HERE = '--global=false --prefix=. --dry-run=false';

if (!isInstalled())
  npm('Installing', `ci ${HERE} --include=dev --ignore-scripts --no-audit --no-fund`);
if (!isBuilt()) npm('Building', `run ${HERE} --silent build`);
