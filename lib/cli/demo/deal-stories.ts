import type { Step } from '@/lib/deals/rules/record';
import type { DemoAdvert } from './catalogue';

type Side = 'seller' | 'buyer';

export interface Story {
  /** The adverts' names. */
  pieces: string[];
  buyer: DemoAdvert['seller'];
  /** The buyer's opening price, in euros. */
  price: number;
  /** The last is a counter's price. */
  steps?: [Side, Step, number?][];
  /** Stars and words, by who writes them. */
  reviews?: Partial<Record<Side, [number, string]>>;
  isForgotten?: true;
}

const ACCEPTED: Story['steps'] = [['seller', 'accept']];
const PROPOSED: Story['steps'] = [...ACCEPTED, ['buyer', 'propose-times']];
const ARRANGED: Story['steps'] = [...PROPOSED, ['seller', 'fix-time'], ['seller', 'set-address']];
const SOLD: Story['steps'] = [...ACCEPTED, ['seller', 'complete']];

/** Played in order, so each builds on the ones before. Hugo completes no deal, to show a new member. */
export const stories: Story[] = [
  { pieces: ['Banco de jardín de teca'], buyer: 'oliver', price: 95, isForgotten: true },
  { pieces: ['Sombrilla de rayas rojas con base'], buyer: 'oliver', price: 30 },
  {
    pieces: ['Sombrilla de rayas rojas con base'],
    buyer: 'lucia',
    price: 36,
    steps: SOLD,
    reviews: {
      buyer: [5, 'Muy amable, y me ayudó a bajarla al coche.'],
      seller: [5, 'Puntual y con el dinero justo.'],
    },
  },
  {
    pieces: ['Mesita de noche blanca'],
    buyer: 'amelia',
    price: 25,
    steps: SOLD,
    reviews: {
      buyer: [4, 'A scratch more than in the photo, but a fair price and an easy pickup.'],
      seller: [5, 'Todo perfecto.'],
    },
  },
  {
    pieces: [
      'Black arched floor mirror',
      'Green bedside table with drawer',
      'Red adjustable desk lamp',
    ],
    buyer: 'lucia',
    price: 130,
  },
  {
    pieces: ['Black arched floor mirror'],
    buyer: 'marta',
    price: 70,
    steps: SOLD,
    reviews: {
      buyer: [5, 'Lo tenía envuelto en una manta cuando llegué. Un detalle.'],
      seller: [5, 'Came when she said she would.'],
    },
  },
  {
    pieces: ['Reloj de pared rojo con péndulo'],
    buyer: 'amelia',
    price: 24,
    steps: SOLD,
    reviews: {
      buyer: [4, 'It keeps good time. The flat was a little hard to find.'],
      seller: [5, 'Un encanto.'],
    },
  },
  {
    pieces: ['Armario verde de dos puertas'],
    buyer: 'oliver',
    price: 130,
    steps: SOLD,
    reviews: {
      buyer: [5, 'Already taken apart, with every screw in a labelled bag.'],
      seller: [5, 'Vino con un amigo y una furgoneta. Diez minutos.'],
    },
  },
  {
    pieces: ['Blue two-seater sofa'],
    buyer: 'oliver',
    price: 190,
    steps: SOLD,
    reviews: { seller: [5, 'Measured first, so it went straight in.'] },
  },
  {
    pieces: ['Aparador de teca de los años 60'],
    buyer: 'oliver',
    price: 300,
    steps: [['seller', 'decline']],
  },
  {
    pieces: ['Armario de nogal con espejo'],
    buyer: 'lucia',
    price: 220,
    steps: [['buyer', 'cancel']],
  },
  { pieces: ['Silla de madera curvada negra'], buyer: 'amelia', price: 45, steps: ACCEPTED },
  { pieces: ['Silla de madera curvada negra'], buyer: 'oliver', price: 40, steps: ACCEPTED },
  {
    pieces: ['Butaca de terciopelo rosa'],
    buyer: 'oliver',
    price: 115,
    steps: [...ARRANGED, ['buyer', 'propose-times']],
  },
  { pieces: ['Butaca de terciopelo rosa'], buyer: 'marta', price: 110, steps: ACCEPTED },
  { pieces: ['Teak chest of drawers'], buyer: 'lucia', price: 170, steps: PROPOSED },
  { pieces: ['Cómoda azul de cinco cajones'], buyer: 'amelia', price: 120 },
  { pieces: ['Cómoda azul de cinco cajones'], buyer: 'hugo', price: 105 },
  {
    pieces: ['Lámpara de mesa de cerámica azul', 'Tres macetas de barro con sus plantas'],
    buyer: 'oliver',
    price: 52,
    steps: [['seller', 'counter', 60]],
  },
];
