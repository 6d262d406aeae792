import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Row } from '../catalogue';
import { withConnection, type Reply } from '../connection';
import { cpuMs, mean } from '../measure';
import { rateOf, visit } from '../pages';
import { atLeast, figure } from '../report';

const ROUNDS = 3;

const BARE_SERVER = `
  const { headers, base64 } = JSON.parse(fs.readFileSync(0));
  const body = Buffer.from(base64, 'base64');
  const server = http.createServer((_, response) => response.writeHead(200, headers).end(body));
  server.listen(0, '127.0.0.1', () => console.log(server.address().port));
`;

/** A process of its own that sends `reply`, headers and all, to whoever asks. */
async function startBare({ head, body }: Reply) {
  const lines = head.split('\r\n').slice(1);
  const headers = lines.flatMap((line) => /^(.+?): (.*)$/.exec(line)!.slice(1));
  const child = spawn(process.execPath, ['-e', BARE_SERVER], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  child.stdin.end(JSON.stringify({ headers, base64: body.toString('base64') }));
  const [port] = await once(child.stdout, 'data');
  return { port: Number(port), pid: child.pid!, stop: () => child.kill() };
}

export const cached: Row = async ({ big: { port, pid, pages }, scaled }) => {
  const findings = [];
  for (const page of [pages.home, pages.list, pages.advert]) {
    const { reply } = await withConnection(port, (connection) => visit(connection, page));
    const bare = await startBare(reply);
    const ours = { port, pid, rates: [] as number[], costs: [] as number[] };
    const theirs = { ...bare, rates: [] as number[], costs: [] as number[] };
    try {
      // A new process takes seconds to reach its speed, and a slow baseline would flatter us.
      for (const server of [ours, theirs]) await rateOf(server.port, [page], scaled(4));
      for (let round = 0; round < scaled(ROUNDS); round++) {
        for (const server of [ours, theirs]) {
          const before = cpuMs(server.pid);
          const rate = await rateOf(server.port, [page], scaled(2));
          server.rates.push(rate);
          server.costs.push((cpuMs(server.pid) - before) / (rate * scaled(2)));
        }
      }
    } finally {
      bare.stop();
    }
    const [rate, bareRate] = [mean(ours.rates), mean(theirs.rates)];
    // CPU time shows the difference even where the client is what limits both rates.
    const costs = `${figure(mean(ours.costs))} and ${figure(mean(theirs.costs))} ms of CPU each`;
    const detail = `${figure(rate)} and ${figure(bareRate)} a second; ${costs}`;
    findings.push(
      atLeast(
        `Cached ${page.name}, against bare node:http`,
        (100 * rate) / bareRate,
        40,
        '%',
        detail,
      ),
    );
  }
  return findings;
};
