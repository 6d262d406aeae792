type Rule = [ending: RegExp, replacement: string];

const SINGULARS: Rule[] = [
  [/(?<=..[^s])s$/, ''],
  [/(?<=..(?:[dijlnorsuxyz]|[cs]h|um))es$/, ''],
  [/ces$/, 'z'],
  [/(?<=..)ies$/, 'y'],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
];

const MASCULINES: Rule[] = [
  [/(?<=..)a$/, 'o'],
  [/(?<=..(?:or|es|on|in|an|ol|uz))a$/, ''],
];

const DIMINUTIVES: Rule[] = [
  [/(?<=...)it([ao])$/, '$1'],
  [/(?<=..)quit([ao])$/, 'c$1'],
  [/(?<=..)cit([ao])$/, 'z$1'],
  [/(?<=...)c?it[ao]$/, ''],
  [/(?<=...)ecit[ao]$/, ''],
];

function formsBy(rules: Rule[]): (word: string) => string[] {
  return (word) =>
    rules.filter(([ending]) => ending.test(word)).map((rule) => word.replace(...rule));
}

// Each gives every form the word might come from; the dictionary says which one is a word.
export const singularsOf = formsBy(SINGULARS);
export const masculinesOf = formsBy(MASCULINES);
export const plainFormsOf = formsBy(DIMINUTIVES);

const STEM_ENDINGS: Record<string, string> = { z: 'c', y: 'i', v: 'f' };

/**
 * What the singular, plural, masculine and feminine of an unknown word share, in either language:
 * `cordobés` and `cordobesas`, `perdiz` and `perdices`, `pony` and `ponies`. The final mark keeps
 * a stem apart from a whole word that is spelled like it.
 */
export function stemOf(word: string): string {
  if (!/^[a-z]{3,}$/.test(word)) return word;
  const stem = word.replace(/(?<=...)[aeos]+$/, '');
  return `${stem.replace(/[zyv]$/, (letter) => STEM_ENDINGS[letter] ?? letter)}_`;
}
