const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** A site that points a name of its own at this computer still sends that name as the Host. */
export const isOwnHost = (host: string | undefined): boolean => LOOPBACK_HOST.test(host ?? '');

/** Browsers let no page choose its Origin, so only the app's own page passes. */
export const isOwnPage = (host: string | undefined, origin: string | undefined): boolean =>
  isOwnHost(host) && origin === `http://${host}`;
