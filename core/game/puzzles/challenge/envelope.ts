/** The letters round a code's number: a version before it and a checksum after it, in Crockford's base 32. */

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LOOK_ALIKES: Readonly<Record<string, string>> = { O: '0', I: '1', L: '1', U: 'V' };
const BASE = ALPHABET.length;

const VERSION = 1;
const NUMBER_LETTERS = 22;
const CHECK_LETTERS = 5;
/** Later versions must keep the checksum and stay within these lengths, to be told from a wrong code. */
const ANY_VERSION = { shortest: 16, longest: 64, highest: 9 } as const;

/** The largest prime that fits the checksum's letters. With a prime, no wrong letter and no two swapped ones go unnoticed. */
const PRIME = 33_554_393;

const checksumOf = (digits: readonly number[]): number =>
  digits.reduce((sum, digit) => (sum * 7919 + digit + 1) % PRIME, 1);

const digitsOf = (value: bigint, count: number): number[] =>
  [...value.toString(BASE).padStart(count, '0')].map((digit) => Number.parseInt(digit, BASE));

const numberOf = (digits: readonly number[]): bigint =>
  digits.reduce((value, digit) => value * BigInt(BASE) + BigInt(digit), 0n);

export function seal(value: bigint, version = VERSION): string {
  const body = [version, ...digitsOf(value, NUMBER_LETTERS)];
  const letters = [...body, ...digitsOf(BigInt(checksumOf(body)), CHECK_LETTERS)].map((digit) => ALPHABET[digit]);
  return letters.join('').replace(/.{4}(?=.)/g, '$&-');
}

function isSealed(digits: readonly number[], start: number, length: number): boolean {
  const [checkAt, end] = [start + length - CHECK_LETTERS, start + length];
  const check = digits.slice(checkAt, end).reduce((value, digit) => value * BASE + digit, 0);
  return end <= digits.length && check === checksumOf(digits.slice(start, checkAt));
}

/** Finds the first code in a text, whatever stands round it or between its letters. */
export function unseal(text: string): bigint | 'newer' | 'wrong' {
  const digits = [...text.normalize('NFKC').toUpperCase()]
    .map((letter) => ALPHABET.indexOf(LOOK_ALIKES[letter] ?? letter))
    .filter((digit) => digit >= 0);
  const start = digits.findIndex(
    (digit, at) => digit === VERSION && isSealed(digits, at, 1 + NUMBER_LETTERS + CHECK_LETTERS),
  );
  if (start >= 0) return numberOf(digits.slice(start + 1, start + 1 + NUMBER_LETTERS));
  const { shortest, longest, highest } = ANY_VERSION;
  const lengths = Array.from({ length: longest - shortest + 1 }, (_, index) => shortest + index);
  const isNewer = digits.some(
    (digit, at) => digit > VERSION && digit <= highest && lengths.some((length) => isSealed(digits, at, length)),
  );
  return isNewer ? 'newer' : 'wrong';
}
