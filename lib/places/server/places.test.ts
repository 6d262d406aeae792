import fc from 'fast-check';
import names from '../data/names.json';
import { allPlaces, findPlace, obviousPlace, searchPlaces } from './places';

const namesFor = (text: string) => searchPlaces(text).map(({ name }) => name);

describe('searching', () => {
  it.each([
    ['mad', 'Madrid'],
    ['MALAGA', 'Málaga'],
    ['cadiz', 'Cádiz'],
    ['Seville', 'Sevilla'],
    ['Saragossa', 'Zaragoza'],
    ['Majorca', 'Palma'],
    ['Corunna', 'A Coruña'],
    ['la coruna', 'A Coruña'],
    ['Coruña, A', 'A Coruña'],
    ['donostia', 'San Sebastián'],
    ['Donostia / San Sebastián', 'San Sebastián'],
    ['san seb', 'San Sebastián'],
    ['gerona', 'Girona'],
    ['elx', 'Elche'],
    ['iruña', 'Pamplona'],
    ['xabia', 'Jávea'],
    ['petrel', 'Petrer'],
    ['l’hospitalet', "L'Hospitalet de Llobregat"],
    ['henares', 'Alcalá de Henares'],
    ['alcala henares', 'Alcalá de Henares'],
    ['las pal', 'Las Palmas de Gran Canaria'],
    ['dos h', 'Dos Hermanas'],
    ['el', 'Elche'],
    ['palma', 'Palma'],
    ['mora', 'Mora'],
    ['vic', 'Vic'],
    ['mala', 'Málaga'],
    ['santa cruz', 'Santa Cruz de Tenerife'],
    ['chamberi', 'Chamberí (Madrid)'],
    ['getxo vizcaya', 'Getxo'],
    ['Barcelona, Spain', 'Barcelona'],
  ])('reads "%s" as %s', (text, name) => {
    expect(namesFor(text)[0]).toBe(name);
  });

  it('tells namesakes apart by their province', () => {
    expect(searchPlaces('arroyomolinos')[0]?.region).toBe('Madrid');
    expect(searchPlaces('Arroyomolinos (Cáceres)')[0]?.region).toBe('Cáceres');
  });

  it('puts a district after towns, although it has more people', () => {
    expect(namesFor('salamanca').slice(0, 2)).toEqual(['Salamanca', 'Salamanca (Madrid)']);
    expect(namesFor('cara')[0]).toBe('Caravaca de la Cruz');
  });

  it('finds each of the 200 biggest places first by its own name', () => {
    const missed = allPlaces()
      .slice(0, 200)
      .filter((place) => searchPlaces(place.name)[0] !== place);
    expect(missed).toEqual([]);
  });

  it.each(['', '  ', '???', '.*', '衣柜', 'adrid'])('finds nothing for "%s"', (text) => {
    expect(searchPlaces(text)).toEqual([]);
  });

  it('gives at most eight different places for any text', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[a-z ]{1,4}$/));
    const property = fc.property(text, (typed) => {
      const found = searchPlaces(typed);
      expect(found.length).toBeLessThanOrEqual(8);
      expect(new Set(found).size).toBe(found.length);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('text typed but not chosen', () => {
  it.each([
    ['madrid', 'Madrid'],
    ['coruña', 'A Coruña'],
    ['Seville', 'Sevilla'],
    ['salamanca', 'Salamanca'],
    ['alcala', undefined],
    ['santa cruz', undefined],
    ['la palma', undefined],
    ['cabanes', undefined],
    ['cabanes girona', 'Cabanes'],
    ['valencia', 'Valencia'],
    ['zzz', undefined],
  ])('takes "%s" for %s', (text, name) => {
    expect(obviousPlace(text)?.name).toBe(name);
  });
});

describe('the data', () => {
  it('is looked up by GeoNames id', () => {
    expect(findPlace('3117735')).toMatchObject({ name: 'Madrid', region: 'Madrid' });
    expect(findPlace('constructor')).toBeUndefined();
  });

  it('covers the 50 provinces, Ceuta and Melilla, biggest place first', () => {
    const populations = allPlaces().map(({ population }) => population);
    expect(populations).toEqual(populations.toSorted((one, other) => other - one));
    expect(new Set(allPlaces().map(({ region }) => region)).size).toBe(52);
  });

  it('gives other names only to places that exist', () => {
    expect(Object.keys(names).filter((id) => !findPlace(id))).toEqual([]);
  });
});
