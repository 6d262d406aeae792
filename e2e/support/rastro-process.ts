import { spawn } from 'node:child_process';
import { join } from 'node:path';

export type Env = Record<string, string>;

const LAUNCHER = join(__dirname, '../../lib/cli/setup/rastro.mjs');

// What a developer's shell may hold for their own site must not reach a test's.
const INHERITED = /^(PATH|HOME|TMPDIR|LANG|TZ|XDG_CACHE_HOME|MONGOD_PATH|NODE_OPTIONS)$/;

/** Runs `rastro` as an operator would. `command` is for a copy installed elsewhere. */
export function spawnRastro(
  args: string[],
  env: Env,
  cwd: string,
  command = [process.execPath, LAUNCHER],
) {
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
  const child = spawn(command[0]!, [...command.slice(1), ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env } as NodeJS.ProcessEnv,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const printed = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
  const output = () => printed.stdout + printed.stderr;

  const ended = new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    child.once('close', (code) => resolve({ code, ...printed }));
  });

  return {
    pid: child.pid!,
    output,
    ended,
    /** Sends the signal, and waits for the process to end. */
    signal(name: NodeJS.Signals) {
      child.kill(name);
      return ended;
    },
    /** Waits until the output matches, and fails if the process ends first. */
    prints(pattern: RegExp) {
      return new Promise<void>((resolve, reject) => {
        const check = () => {
          if (!pattern.test(output())) return;
          for (const stream of [child.stdout, child.stderr]) stream.off('data', check);
          resolve();
        };
        for (const stream of [child.stdout, child.stderr]) stream.on('data', check);
        check();
        void ended.then(() => reject(new Error(`rastro ended before ${pattern}:\n${output()}`)));
      });
    },
  };
}
