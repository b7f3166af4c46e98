import { InvalidArgumentError, type Command } from 'commander';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { errorCode, Failure, systemFailure } from '../failure.ts';
import type { CommandIo } from '../io.ts';

const ADDRESS = '127.0.0.1';
const DEFAULT_PORT = 6464;
const MAX_PORT = 65_535;

export function addServeCommand(program: Command, io: CommandIo): void {
  program
    .command('serve')
    .description(`serve the book and the lab on ${ADDRESS}`)
    .option('-p, --port <number>', 'the port; 0 takes any free one', parsePort, DEFAULT_PORT)
    .action(({ port }: { port: number }) => serve(port, io));
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${MAX_PORT}.`);
}

async function serve(port: number, io: CommandIo): Promise<void> {
  if (!existsSync(join(io.siteFolder, 'index.html'))) {
    throw new Failure(`There is no built site in ${io.siteFolder}. Run "npm run build" first.`);
  }
  // Loaded here, so that the other commands start without Node's HTTP stack.
  const { createSiteServer } = await import('./site-server.ts');
  const server = createSiteServer(io.siteFolder);
  await listen(server, port);
  const interrupt = io.catchInterrupt();
  const url = `http://${ADDRESS}:${(server.address() as AddressInfo).port}/`;
  io.stdout.write(`Tickscope is at ${url}\nPress Ctrl-C to stop.\n`);
  await once(interrupt, 'abort');
  server.close();
  server.closeAllConnections();
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, ADDRESS), 'listening');
  } catch (error) {
    if (errorCode(error) !== 'EADDRINUSE') throw systemFailure(error, 'listen on', `port ${port}`);
    throw new Failure(
      `Port ${port} is already in use. Choose another with --port, or --port 0 for any free one.`,
    );
  }
}
