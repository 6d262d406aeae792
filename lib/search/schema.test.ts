import { check, fieldsOf } from '@/lib/shared/parse';
import { toQuery } from './filters';
import { filtersQuery, listQuery } from './schema';

const read = (query: string) => check(filtersQuery, fieldsOf(new URLSearchParams(query)));

test('empty parameters mean no filter', () => {
  expect(check(listQuery, { name: ' ', priceMin: '', tag: '', sort: '' }).value).toEqual({
    tag: [],
    condition: [],
    page: 1,
    limit: 10,
  });
});

test.each([
  ['sort=newest&available=false&radiusKm=10', ''],
  ['near=1&radiusKm=25', 'near=1'],
  ['tag[]=garden&tag[]=Lighting&tag=Garden', 'tag=Ilumination&tag=Garden'],
  ['priceMax=12,50&priceMin=0&name=+mesa++(.*)', 'name=mesa+%28.*%29&priceMin=0&priceMax=12.5'],
  [
    'sort=price-asc&radiusKm=7,5&near=1&maxWidth=82,5&available=true&condition=fair&condition=new&type=buy',
    'type=buy&condition=new&condition=fair&available=true&maxWidth=82.5&near=1&radiusKm=7.5&sort=price-asc',
  ],
])('%s is spelled %s', (typed, canonical) => {
  expect(toQuery(read(typed).value!).toString()).toBe(canonical);
  expect(toQuery(read(canonical).value!).toString()).toBe(canonical);
});

test('a name may have 200 characters of any kind', () => {
  expect(read(`name=${'🪑'.repeat(200)}`).problems).toBeUndefined();
});

test.each([
  [`name=${'a'.repeat(201)}`, 'name', 'search.errors.nameTooLong'],
  ['name=a&name=b', 'name', 'search.errors.nameRepeated'],
  ['priceMin=20&priceMax=10', 'priceMin', 'search.errors.priceRange'],
  ['priceMax=1.200', 'priceMax', 'common.errors.priceAmbiguous'],
  ['tag=Cars', 'tag', 'common.errors.tagUnknown'],
  ['available=perhaps', 'available', 'search.errors.availableInvalid'],
  ['radiusKm=201', 'radiusKm', 'search.errors.radiusInvalid'],
  ['radiusKm=0', 'radiusKm', 'search.errors.radiusInvalid'],
  ['maxDepth=deep', 'maxDepth', 'common.errors.measureInvalid'],
  ['sort=nearest', 'sort', 'search.errors.nearestNeedsPlace'],
  ['fitsIn=lorry', 'fitsIn', 'search.errors.spaceUnknown'],
  ['sort=oldest', 'sort', 'search.errors.sortInvalid'],
])('refuses %s', (query, field, key) => {
  expect(read(query).problems).toEqual([{ field, key }]);
});

test('a price filter may be higher than any price', () => {
  expect(filtersQuery.parse({ priceMax: '9999999' }).priceMax).toBe(999_999_900);
});
