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
    required: ['name', 'description', 'type', 'tags'],
    properties: {
      name: { maxLength: 100 },
      type: { enum: ['sell', 'buy'] },
      image: { format: 'binary' },
    },
  });
  expect(post.responses['201'].content['application/json'].schema.required).toContain('_id');
});

test('it names each kind of body, header and answer that a call has', async () => {
  const { paths } = (await visitor.get('/api/openapi.json')).body;
  const { parameters, requestBody } = paths['/api/adverts'].post;
  expect(parameters).toMatchObject([{ name: 'Idempotency-Key', in: 'header', required: false }]);
  const { properties } = requestBody.content['application/json'].schema;
  expect([!!properties.name, !!properties.image]).toEqual([true, false]);
  expect(paths['/api/adverts/{id}'].put.requestBody.content).toHaveProperty('application/json');
  expect(Object.keys(paths['/api/photos'].post.requestBody.content)).toEqual([
    'multipart/form-data',
  ]);
  expect(paths['/api/users/me/export.zip'].get.responses[200].content).toHaveProperty(
    'application/zip',
  );
});

test('a 401 names the scheme to log in with', async () => {
  expect((await visitor.get('/api/users/me')).headers.get('www-authenticate')).toBe('Bearer');
});
