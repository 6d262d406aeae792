import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const UPLOADER = `
  const [url, token, atOnce] = process.argv.slice(1);
  const photo = new File([fs.readFileSync(0)], 'photo.jpg');
  let stopping = false;
  process.on('SIGTERM', () => (stopping = true));
  async function keepUploading() {
    while (!stopping) {
      const body = new FormData();
      body.append('image', photo);
      const response = await fetch(url, { method: 'POST', body, headers: { authorization: 'Bearer ' + token } });
      assert.equal((await response.json()).width, 1600);
      console.log('stored');
    }
  }
  for (let started = 0; started < atOnce; started++) keepUploading();
`;

interface Uploads {
  siteUrl: string;
  token: string;
  photo: Buffer;
  atOnce: number;
}

/** Runs `work` while uploads go on, from another process so that sending them delays no clock here. */
export async function whileUploading<Result>(
  { siteUrl, token, photo, atOnce }: Uploads,
  work: () => Promise<Result>,
): Promise<Result> {
  const args = ['-e', UPLOADER, `${siteUrl}/api/photos`, token, String(atOnce)];
  const child = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const ended = once(child, 'close');
  child.stdin.end(photo);
  await Promise.race([once(child.stdout, 'data'), ended]);
  child.stdout.resume();

  const result = await work().finally(() => child.kill());
  assert.equal((await ended)[0], 0, 'An upload failed.');
  return result;
}
