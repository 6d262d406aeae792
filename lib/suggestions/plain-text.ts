import { stripAccents } from '@/lib/shared/text';

const SPANISH_AXES: Record<string, string> = {
  ...{ an: 'ancho', al: 'alto' },
  ...{ f: 'fondo', fo: 'fondo', p: 'fondo', pr: 'fondo' },
};
const SHORT_AXIS = /(?<![a-z])(?:a[nl]|fo?|pr?)(?![a-z])\.?/g;
const JOINED_AXES = /\b(?:[lwdh]|a[nl]|fo?|pr?)(?:x(?:[lwdh]|a[nl]|fo?|pr?)){1,2}\b/g;

function withPlainMarks(text: string): string {
  const spaced = text.replace(/[¼-¾⅓-⅞]/g, ' $&').replace(/[´’‘`]/g, "'");
  return stripAccents(spaced.normalize('NFKC').toLowerCase())
    .replace(/⁄/g, '/')
    .replace(/[”“]|''|′′/g, '"')
    .replace(/′/g, "'")
    .replace(/[⌀∅]/g, 'ø')
    .replace(/(?:[^\S\n]|_)+/g, ' ')
    .replace(/×|(?<=[\d"m] ?)\*(?= ?\d)/g, 'x');
}

function withPlainNumbers(text: string): string {
  return (
    text
      // A table of `140/180 x 90` extends, and is 140 long.
      .replace(/\b(\d{2,3})[-/]\d{2,3}(?= ?(?:cm )?(?:x|de (?:largo|ancho)|long|wide))/g, '$1')
      .replace(/(?<=(?:x|largo|length):? ?\d{2,3})[-/]\d{2,3}(?:\.\d+)?(?![\d/])/g, '')
      .replace(/\b(\d\d)([1357]\/[248]")/g, '$1 $2')
      // `32" (81 cm)` is one length.
      .replace(/(?<=(?:"|cm|in|inches) ?)\(\d[\d.,]* ?(?:cm|mm|in|")\)/g, '')
      .replace(/" inches\b/g, '"')
      .replace(/\b(?:un )?(?<!\d ?)metro y medio\b/g, '1,5 m')
      .replace(/\b(?:un metro|one met(?:re|er))\b(?! [a-z]+nt[ae]\b)/g, '1 m')
      .replace(/\b(?:dos metros|two met(?:re|er)s)\b(?! (?:y medio|[a-z]+nt[ae])\b)/g, '2 m')
      .replace(/(?<!\d)(\d+)'(\d\d?)(?![\d"]| ?in)/g, '$1,$2')
      .replace(/(?<!\d)(\d) ?m ?(\d\d)(?!\d| ?cm)/g, '$1,$2 m')
      .replace(/(?<!\d)(\d)[.,](\d{3}) ?mm/g, '$1$2 mm')
  );
}

function withPlainAxes(text: string): string {
  const spaced = text
    .replace(JOINED_AXES, (axes) => axes.replaceAll('x', ' x '))
    .replace(
      /(?<=\d ?(?:"|cm|in|inches))(?= (?:from (?:the )?(?:floor|base) )?to (?:the )?top(?: of (?!(?:the )?seat)|[^ a-z]|$))/g,
      ' high',
    );
  // `an` and `al` are everyday words, unless they come together.
  const isShort = [/(?<![a-z])an\b/, /(?<![a-z])al\b/].every((axis) => axis.test(spaced));
  return isShort
    ? spaced.replace(SHORT_AXIS, (axis) => SPANISH_AXES[axis.replace('.', '')] ?? axis)
    : spaced;
}

/** One spelling for each mark, number and axis, so that the rules need know only that one. */
export function plainText(text: string): string {
  return withPlainAxes(withPlainNumbers(withPlainMarks(text)));
}
