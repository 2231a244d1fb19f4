/** In UTF-16 units, each of which takes at most three of the 255 bytes that a file system allows. */
const LONGEST_FILE_NAME = 60;
/** Windows keeps these for devices, whatever follows a dot. */
const DEVICE_NAME = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³])(?= *(?:\.|$))/i;

/** A name that every system accepts: "Liga 2024/25" becomes "Liga 2024-25 - Tabelle.csv". */
export function fileName(title: string, extension: string, sheet = ''): string {
  const safe = title
    .replace(/[/\\:]/g, '-')
    .replace(/[<>"|?*\p{Cc}]|^[\s.]+/gu, '')
    .slice(0, LONGEST_FILE_NAME)
    .replace(/\p{Surrogate}$/u, '');
  const stem = [...new Set([safe.trim(), sheet])].filter(Boolean).join(' - ');
  return `${stem.replace(DEVICE_NAME, '$&_') || 'Tipp Club'}.${extension}`;
}
