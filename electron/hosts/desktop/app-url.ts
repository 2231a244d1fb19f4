export const APP_SCHEME = 'app';
const APP_HOST = 'tipp-club';
export const APP_URL = `${APP_SCHEME}://${APP_HOST}/`;

/** Compares the parts, because Node gives every address of an unknown scheme the origin "null". */
export function isAppUrl(address: string | undefined): boolean {
  const url = URL.parse(address ?? '');
  return url?.protocol === `${APP_SCHEME}:` && url.host === APP_HOST;
}
