import type { Translated } from '../core/language.ts';
import { Refusal } from '../core/refusal.ts';

const TROUBLES = {
  'database-damaged': (file) => ({
    en: `The club's database “${file}” is damaged and has been left as it is; restore a backup in the app.`,
    de: `Die Vereinsdatenbank „${file}“ ist beschädigt und wurde nicht verändert; stelle in der App eine Sicherung wieder her.`,
  }),
  'database-missing': (file) => ({
    en: `The club's database “${file}” is missing or empty although there are backups of it; restore one in the app.`,
    de: `Die Vereinsdatenbank „${file}“ fehlt oder ist leer, obwohl es Sicherungen gibt; stelle in der App eine davon wieder her.`,
  }),
  'database-foreign': (file) => ({
    en: `“${file}” is another program's database and has been left as it is; choose another folder or move it away.`,
    de: `„${file}“ ist die Datenbank eines anderen Programms und wurde nicht verändert; wähle einen anderen Ordner oder verschiebe sie.`,
  }),
  'database-newer': (file) => ({
    en: `“${file}” was saved by a newer Tipp Club and has been left as it is; update Tipp Club to open it.`,
    de: `„${file}“ stammt aus einem neueren Tipp Club und wurde nicht verändert; aktualisiere Tipp Club, um die Datei zu öffnen.`,
  }),
  'database-locked': (file) => ({
    en: `Another program has locked “${file}”, so nothing was changed; close that program and try again.`,
    de: `Ein anderes Programm sperrt „${file}“, daher wurde nichts geändert; schließe es und versuche es noch einmal.`,
  }),
  'database-read-only': (file) => ({
    en: `“${file}” cannot be written, so nothing was changed; allow writing to its folder and the files in it, then try again.`,
    de: `„${file}“ lässt sich nicht schreiben, daher wurde nichts geändert; erlaube das Schreiben in den Ordner und seine Dateien und versuche es noch einmal.`,
  }),
  'disk-full': (file) => ({
    en: `The disk that holds “${file}” is full, so nothing was changed; free some space and try again.`,
    de: `Der Datenträger mit „${file}“ ist voll, daher wurde nichts geändert; schaffe Platz und versuche es noch einmal.`,
  }),
  'disk-failed': (file) => ({
    en: `The disk that holds “${file}” did not answer, so nothing was changed; check that it is connected and has space, then try again.`,
    de: `Der Datenträger mit „${file}“ antwortet nicht, daher wurde nichts geändert; prüfe Anschluss und freien Platz und versuche es noch einmal.`,
  }),
} satisfies Record<string, (file: string) => Translated>;

export type TroubleCode = keyof typeof TROUBLES;

/** SQLite's and the file system's error codes, by what they mean to the organiser. */
const CAUSES: readonly (readonly [RegExp, TroubleCode])[] = [
  [/^SQLITE_(CORRUPT|NOTADB)/, 'database-damaged'],
  [/^SQLITE_(BUSY|LOCKED)|^EBUSY$/, 'database-locked'],
  [/^SQLITE_(READONLY|CANTOPEN|PERM)|^(EACCES|EPERM|EROFS|ENOTDIR|EEXIST)$/, 'database-read-only'],
  [/^SQLITE_FULL|^(ENOSPC|EDQUOT)$/, 'disk-full'],
  [/^SQLITE_IOERR|^(EIO|ENOENT)$/, 'disk-failed'],
];

export const trouble = (code: TroubleCode, file: string): Refusal => new Refusal(code, TROUBLES[code](file));

/** The plain explanation of a storage error; any other error comes back as it is. */
export function explained(error: unknown, file: string): unknown {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  const cause = CAUSES.find(([pattern]) => pattern.test(code));
  return cause ? trouble(cause[1], file) : error;
}
