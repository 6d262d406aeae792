// Tries the configurations that docs/deployment.md prints. Needs a build, nginx, caddy and openssl.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { freePort } from '@/lib/platform/embedded-database/ports';
import { withCleanUp, type Defer } from '../faults/stage';
import { until } from '../faults/until';
import { startSite } from '../support/start-site';
import { checkThroughProxy } from './checks';
import { printed, proxies } from './proxies';

const SELF_SIGN =
  'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem';

function isListening(port: number) {
  const probe = connect(port, '127.0.0.1');
  return once(probe, 'connect').then(
    () => probe.destroy(),
    () => undefined,
  );
}

async function tryProxy(program: string, defer: Defer) {
  const [httpPort, httpsPort] = [await freePort(), await freePort()];
  const url = `https://localhost:${httpsPort}`;
  const site = await startSite({ ...parseEnv(printed('sh')), APP_URL: url, RATE_LIMITS: 'on' });
  defer(site.dispose);
  const { folder } = site;
  execFileSync('openssl', SELF_SIGN.split(' '), { cwd: folder, stdio: 'pipe' });

  const args = proxies[program]!({ folder, sitePort: site.env.PORT, httpPort, httpsPort });
  const env = { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const proxy = spawn(program, args, { cwd: folder, env, stdio: 'inherit' });
  await once(proxy, 'spawn');
  defer(() => proxy.kill() && once(proxy, 'exit'));
  await until(`${program} listens`, () => isListening(httpsPort));

  await checkThroughProxy(url, readFileSync(join(folder, 'fullchain.pem'), 'utf8'));
}

async function main() {
  for (const program of Object.keys(proxies)) {
    await withCleanUp((defer) => tryProxy(program, defer));
    console.log(`${program}: passed`);
  }
}

void main();
