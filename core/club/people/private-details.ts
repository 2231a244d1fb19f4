/** What only the organiser may see of a player. It is no part of `Player`, which travels in the public views too. */
export interface PrivateDetails {
  /** The number of the federation's player pass. It is text, since it may begin with zeros or hold letters. */
  readonly passNumber: string | null;
  readonly birthYear: number | null;
}

export const NO_PRIVATE_DETAILS: PrivateDetails = { passNumber: null, birthYear: null };

const LONGEST_PASS_NUMBER = 30;
export const EARLIEST_BIRTH_YEAR = 1900;
const LATEST_BIRTH_YEAR = 2099;

/** It has a digit. A spreadsheet's "1.2E+11" is none, since the digits are lost. */
export const isPassNumber = (text: string): boolean =>
  text.length <= LONGEST_PASS_NUMBER &&
  /^[\p{L}\d][\p{L}\d ./_-]*$/u.test(text) &&
  /\d/.test(text) &&
  !/^\d\.\d+e\d+$/i.test(text);

/** A spreadsheet drops leading zeros, so they make no difference. */
export const passKey = (passNumber: string): string =>
  passNumber
    .toUpperCase()
    .replaceAll(' ', '')
    .replace(/^0+(?=\d)/, '');

export const isBirthYear = (year: number): boolean =>
  Number.isInteger(year) && year >= EARLIEST_BIRTH_YEAR && year <= LATEST_BIRTH_YEAR;
