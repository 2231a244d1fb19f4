/** Loaded into the app with `--import`. Its clock then goes on from the moment that this module's address names. */
const [realNow, moment] = [Date.now, Number(new URL(import.meta.url).searchParams.get('now'))];
const offset = moment - realNow();
Date.now = () => realNow() + offset;
