import { visitor } from '@/lib/testing/api';

it('suggests places to a visitor, and says which is obvious', async () => {
  const { status, body } = await visitor.get('/api/places?q=Seville');
  expect(status).toBe(200);
  expect(body.results[0]).toEqual({ id: '2510911', name: 'Sevilla', region: 'Sevilla' });
  expect(body.obviousId).toBe('2510911');
});

it('lists provinces on request, and then says which kind each place is', async () => {
  const { body } = await visitor.get('/api/places?q=Sevilla&provinces=true');
  expect(body.results.slice(0, 2)).toEqual([
    { id: '2510911', name: 'Sevilla', region: 'Sevilla', kind: 'town' },
    { id: 'province-41', name: 'Sevilla', region: 'Sevilla', kind: 'province' },
  ]);
});

it.each(['', '?q=', '?q=%00%F0%9F%98%80'])('has no suggestions for "%s"', async (query) => {
  expect((await visitor.get(`/api/places${query}`)).body).toEqual({ results: [] });
});

it('refuses an overlong name', async () => {
  const { status, body } = await visitor.get(`/api/places?q=${'a'.repeat(201)}`);
  expect(status).toBe(400);
  expect(body.message).toBe('The name of a place can have at most 200 characters.');
});
