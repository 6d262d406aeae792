import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Row } from '../catalogue';
import { withConnection, type Reply } from '../connection';
import { mean } from '../measure';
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
  return { port: Number(port), stop: () => child.kill() };
}

export const cached: Row = async ({ big: { port, pages }, scaled }) => {
  const findings = [];
  for (const page of [pages.home, pages.list, pages.advert]) {
    const { reply } = await withConnection(port, (connection) => visit(connection, page));
    const bare = await startBare(reply);
    const rates = { ours: [] as number[], bare: [] as number[] };
    try {
      for (const warming of [port, bare.port]) await rateOf(warming, [page], scaled(10) / 10);
      for (let round = 0; round < scaled(ROUNDS); round++) {
        rates.ours.push(await rateOf(port, [page], scaled(2)));
        rates.bare.push(await rateOf(bare.port, [page], scaled(2)));
      }
    } finally {
      bare.stop();
    }
    const [ours, theirs] = [mean(rates.ours), mean(rates.bare)];
    const detail = `${figure(ours)} and ${figure(theirs)} a second, ${figure(reply.body.length / 1000)} kB`;
    findings.push(
      atLeast(
        `Cached ${page.name}, against bare node:http`,
        (100 * ours) / theirs,
        40,
        '%',
        detail,
      ),
    );
  }
  return findings;
};
