// Never run: `tsc` reads this file, and fails when one of these mistakes starts to compile.
import { listAdvertsCall, toggleSoldCall } from '@/lib/adverts/server/calls';
import { apiHref, callApi } from '@/lib/ui/api';
import { upload } from '@/lib/ui/upload';
import { route } from '@/lib/web/route';

const params = { id: '' };

route(toggleSoldCall, () => ({ sold: true }));
// @ts-expect-error A field of the wrong type.
route(toggleSoldCall, () => ({ sold: 'yes' }));
// @ts-expect-error A missing field.
route(toggleSoldCall, () => Promise.resolve({ reserved: true }));
// @ts-expect-error A wrong item in a list.
route(listAdvertsCall, () => ({ results: [{ _id: '' }], totalPages: 1, totalIsExact: true }));

const { results } = await callApi('GET', '/api/adverts/{id}', { params });
results.price satisfies number;
// @ts-expect-error The answer has its own type.
results.price satisfies string;

// @ts-expect-error An unknown path.
await callApi('GET', '/api/typo');
// @ts-expect-error A path put together by hand.
await callApi('GET', `/api/adverts/${params.id}`);
// @ts-expect-error A method that the path lacks.
await callApi('DELETE', '/api/tags');
// @ts-expect-error No parameters.
await callApi('GET', '/api/adverts/{id}');
// @ts-expect-error A misnamed parameter.
await callApi('GET', '/api/adverts/{id}', { params: { advertId: '' } });
// @ts-expect-error An unknown query field.
await callApi('GET', '/api/places', { query: { text: '' } });
// @ts-expect-error No body.
await callApi('POST', '/api/login');
// @ts-expect-error A body that lacks a field.
await callApi('POST', '/api/login', { body: { username: '' } });
// @ts-expect-error An optional field of the wrong type.
await callApi('PATCH', '/api/adverts/{id}/toggle-sold', { params, body: { sold: 1 } });
// @ts-expect-error A body for a call that takes none.
await callApi('POST', '/api/logout', { body: {} });
// @ts-expect-error Text in place of a file.
await upload('/api/photos', { body: { image: '' } });
// @ts-expect-error A link to an unknown path.
apiHref('/api/typo');
