import { visitor } from '@/lib/testing/api';

test('the description carries the rules that validate each call', async () => {
  const { openapi, paths } = (await visitor.get('/api/openapi.json')).body;
  expect(openapi).toBe('3.1.0');

  const { get, post } = paths['/api/adverts'];
  const optional = get.parameters.filter(({ required }: { required: boolean }) => !required);
  expect(optional).toEqual(get.parameters);
  expect(optional.map(({ name }: { name: string }) => name)).toEqual(
    expect.arrayContaining(['page', 'name', 'tag', 'near', 'sort']),
  );

  expect(post.security).toContainEqual({ bearer: [] });
  expect(post.requestBody.content['multipart/form-data'].schema).toMatchObject({
    required: ['name', 'description', 'price', 'type', 'tags'],
    properties: {
      name: { maxLength: 100 },
      type: { enum: ['sell', 'buy'] },
      image: { format: 'binary' },
    },
  });
  expect(post.responses['201'].content['application/json'].schema.required).toContain('_id');
});
