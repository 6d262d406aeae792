import { slugOf } from './paths';

test.each([
  ['Lámpara de Pie', 'lampara-de-pie'],
  ['Sillón años 60, ¡único!', 'sillon-anos-60-unico'],
  ['衣柜', 'advert'],
  ['衣柜 书架', 'advert'],
  ['???', 'advert'],
  ['Delete', 'delete-advert'],
  ['UPDATE!', 'update-advert'],
  ['Toggle sold', 'toggle-sold-advert'],
  ['toggle-reserved', 'toggle-reserved-advert'],
])('the slug of %s is %s', (name, slug) => {
  expect(slugOf(name)).toBe(slug);
});
