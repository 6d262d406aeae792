import { clausesOf } from './clauses';
import { excerptOf } from './excerpt';

test.each([
  [
    'nogal',
    'Bought new. It has a lovely solid walnut top and four thin legs.',
    '…a lovely solid [walnut] top and four…',
  ],
  ['oak table', 'A table in oak', 'A table in [oak]'],
  ['wood ikea', 'From IKEA.\nRoble macizo', 'From [IKEA]… [Roble] macizo'],
  ['135x190', 'Para colchón de 1,35 x 1,90', '[1,35] x [1,90]'],
  ['00263850', 'Ref. 002.638.50 <b>', '[002.638.50]'],
])('shows where “%s” is mentioned', (q, description, expected) => {
  const parts = excerptOf({ name: 'Mesa', description }, clausesOf(q));
  const marked = parts.map(({ text, isMatch }) => (isMatch ? `[${text}]` : text)).join('');
  expect(marked).toContain(expected);
});
