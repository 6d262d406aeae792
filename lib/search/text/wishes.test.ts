import { wishesIn } from './wishes';

test.each([
  ['Busco mesa de comedor en buen estado', ['mesa de comedor']],
  ['Cheap floor lamp', ['floor lamp']],
  ['Dining table or desk', ['Dining table', 'desk']],
  ['Sofá/sillón barato, hasta 50 €', ['Sofá', 'sillón']],
  ['Oak or walnut bookcase, any size', ['Oak bookcase', 'walnut bookcase']],
  ['Floor or table lamp', ['Floor lamp', 'table lamp']],
  ['Mesa de centro blanca o negra', ['Mesa de centro blanca', 'Mesa centro negra']],
  ['Looking for a desk for my daughter', ['desk']],
  ['Se busca banco para el jardín en Getafe', ['banco para el jardín']],
  ['Ikea Kallax or similar, new or used', ['Ikea Kallax']],
  ['Free-standing mirror in good condition, please!', ['Free-standing mirror']],
  ['¡Busco, urgente!', []],
])('“%s” asks for %j', (name, wishes) => {
  expect(wishesIn(name)).toEqual(wishes);
});
