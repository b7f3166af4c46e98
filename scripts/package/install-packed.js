import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/** Lays the package out in `consumer` as an install would, but with no registry: only the declared dependencies are in reach. */
export function installPacked(consumer) {
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  const installed = join(consumer, 'node_modules/tickscope');
  execFileSync('npm', ['pack', '--silent', '--pack-destination', consumer]);
  mkdirSync(installed, { recursive: true });
  const archive = join(consumer, `tickscope-${manifest.version}.tgz`);
  execFileSync('tar', ['-xzf', archive, '-C', installed, '--strip-components=1']);
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(consumer, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link);
  }
}
