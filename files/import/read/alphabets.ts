/** The letters beyond a to z in the languages that the code pages serve. */
const ACCENTS = [
  'äöüßé', // German
  'àâçéèêëîïôùûüÿœ', // French
  'àèéìòù', // Italian
  'áéíóúñü', // Spanish
  'áàâãçéêíóôõú', // Portuguese
  'åäöæøé', // Danish, Norwegian, Swedish
  'ąćęłńóśźż', // Polish
  'áäčďéěíĺľňóôřšťúůýž', // Czech, Slovak
  'áéíóöőúüű', // Hungarian
  'čćđšž', // Croatian, Slovene
  'ăâîşţ', // Romanian
  'âçğıİöşü', // Turkish
];

const ALPHABETS = [...ACCENTS.map((accents) => `a-z${accents}`), '\\p{Script=Cyrillic}', '\\p{Script=Greek}'];
const WORD = new RegExp(`^(?:${ALPHABETS.map((letters) => `[${letters}]*`).join('|')})$`, 'iu');
const CAPITAL_INSIDE = /\p{L}(?![A-Z])\p{Lu}\p{Ll}|\p{Ll}(?![A-Z])\p{Lu}/u;
/** Windows-1250 turns “Muñoz” and “Søren” into “Muńoz” and “Sřren”, which neither Polish nor Czech would write. */
const UNSPEAKABLE = /ń[aeiou]|ř[rl]/i;
const PUNCTUATION = /[\s–—‘’‚“”„«»…´·•°€§]/;

/** Counts the words that no language would write, such as “Pawe³”, “Dvoøák” or “MŸller”. */
export const misspeltWords = (text: string): number =>
  text.split(PUNCTUATION).filter((word) => !WORD.test(word) || CAPITAL_INSIDE.test(word) || UNSPEAKABLE.test(word))
    .length;
