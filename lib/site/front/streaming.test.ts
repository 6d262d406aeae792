import { once } from 'node:events';
import * as http from 'node:http';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { port, rig, start, withFront } from '@/lib/testing/front';

withFront();

const MEGABYTE = Buffer.alloc(2 ** 20);

/** Answers with an archive of `megabytes`, which then ends or fails. */
async function download(megabytes: number, failure?: Error) {
  const source = { made: 0, ended: Promise.resolve<unknown>(undefined) };
  function* parts() {
    for (; source.made < megabytes; source.made++) yield MEGABYTE;
    if (failure) throw failure;
  }
  await start();
  rig.handler = (_, response) => {
    response.setHeader('content-type', 'application/zip');
    source.ended = pipeline(Readable.from(parts(), { highWaterMark: 1 }), response).catch(
      (error) => error,
    );
  };
  const request = http.get({ host: '127.0.0.1', port: port(), path: '/api/users/me/export.zip' });
  const [response] = (await once(request, 'response')) as [http.IncomingMessage];
  return { source, response };
}

test("an archive is made at its reader's pace, and stops when the reader leaves", async () => {
  const { source, response } = await download(1000);
  expect(response.headers['x-content-type-options']).toBe('nosniff');
  let read = 0;
  for await (const chunk of response) if ((read += chunk.length) > 40 * MEGABYTE.length) break;
  await source.ended;
  expect(source.made).toBeLessThan(100);
});

test('an archive arrives whole', async () => {
  expect(await buffer((await download(5)).response)).toHaveLength(5 * MEGABYTE.length);
});

test('one that fails halfway is not mistaken for a whole one', async () => {
  const { response } = await download(30, new Error('The database is away'));
  await expect(buffer(response)).rejects.toThrow('aborted');
});
