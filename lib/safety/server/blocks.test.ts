import { visitor } from '@/lib/testing/api';
import { withDatabase } from '@/lib/testing/database';
import { createMember } from '@/lib/testing/factories';
import { blockBetween, requireNotBlocked } from './blocks';

withDatabase();

test('a block holds both ways, and only its maker sees or undoes it', async () => {
  const [ana, bea] = await Promise.all([createMember('ana'), createMember('Bea M.')]);
  const answers = await Promise.all([1, 2, 3].map(() => ana.api.post('/api/blocks/bea%20m.')));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect((await ana.api.get('/api/blocks')).body).toEqual({ results: [{ username: 'Bea M.' }] });
  expect((await bea.api.get('/api/blocks')).body).toEqual({ results: [] });

  await bea.api.delete('/api/blocks/ana');
  expect(await blockBetween(ana._id, bea._id)).toBe('mine');
  expect(await blockBetween(bea._id, ana._id)).toBe('theirs');
  const refusal = { code: 'BLOCKED', status: 403 };
  await expect(requireNotBlocked(ana._id, bea._id)).rejects.toMatchObject(refusal);
  await expect(requireNotBlocked(bea._id, ana._id)).rejects.toMatchObject(refusal);

  await ana.api.delete('/api/blocks/Bea%20M.');
  expect(await blockBetween(ana._id, bea._id)).toBeNull();
});

test('a block follows a renamed member, and spares whoever takes the old name', async () => {
  const [ana, bea] = await Promise.all([createMember('ana'), createMember('bea')]);
  await ana.api.post('/api/blocks/bea');
  await bea.api.put('/api/users/me', { username: 'beatriz', email: 'beatriz@example.com' });
  const newcomer = await createMember('bea');

  expect((await ana.api.get('/api/blocks')).body.results).toEqual([{ username: 'beatriz' }]);
  expect(await blockBetween(ana._id, newcomer._id)).toBeNull();
});

test('refuses visitors, unknown names and oneself', async () => {
  const ana = await createMember('ana');
  expect((await visitor.post('/api/blocks/ana')).status).toBe(401);
  expect((await ana.api.post('/api/blocks/nobody')).status).toBe(404);
  expect((await ana.api.post('/api/blocks/ANA')).body.message).toBe('You cannot block yourself.');
});
