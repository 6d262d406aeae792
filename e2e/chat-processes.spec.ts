import { bubble, enterRoom, expectConnection, expectTexts, say, startChat } from './support/chat';
import { expect, test } from './support/test';

const RECOVERY_MS = 40_000;

test('a chat spans two processes, and survives a killed server and database', async ({
  startSite,
  newMember,
}) => {
  test.slow();
  const first = await startSite({ MONGODB_URI: '' });
  const second = await startSite({ MONGODB_URI: first.databaseUri() });
  const [buyer, seller] = await Promise.all([
    newMember({ url: first.url }),
    newMember({ url: second.url }),
  ]);
  const { room } = await startChat(buyer, seller);
  const [buyers, sellers] = await Promise.all([
    enterRoom(await buyer.openPage(), room),
    enterRoom(await seller.openPage(), room),
  ]);

  await test.step('each hears the other', async () => {
    await say(buyers, 'One');
    await expect(bubble(buyers, 'One')).toContainText('Read');
    await say(sellers, 'Two');
    await expectTexts([buyers, sellers], ['One', 'Two']);
  });

  await test.step('a server restarts in mid-conversation', async () => {
    await second.kill();
    await expect(sellers.getByText('Reconnecting…')).toBeVisible();
    await say(buyers, 'Three');
    await say(sellers, 'Four');
    await expect(bubble(sellers, 'Four')).toContainText('Not sent.');
    await second.start();
    // A slow start may have used up the five attempts.
    await sellers.evaluate(() => window.dispatchEvent(new Event('focus')));
    await expectConnection(sellers, 'live', RECOVERY_MS);
    await expectTexts([buyers, sellers], ['One', 'Two', 'Three', 'Four']);
  });

  await test.step('the database dies and comes back', async () => {
    process.kill((await first.mongodPid())!, 'SIGKILL');
    for (const { api } of [buyer, seller]) {
      await expect(async () => expect(await api.get('/api/chat/unread')).toBeOK()).toPass({
        timeout: RECOVERY_MS,
      });
    }
    await say(buyers, 'Five');
    await expectTexts([buyers, sellers], ['One', 'Two', 'Three', 'Four', 'Five']);
  });

  await test.step('a command suspends one of them', async () => {
    const { code } = await first.run(['suspend-user', seller.username, '--reason', 'Spam']);
    expect(code).toBe(0);
    await expectConnection(sellers, 'loggedOut');
    await expect(buyers.getByText(`The account of ${seller.username} is suspended`)).toBeVisible();
  });
});
