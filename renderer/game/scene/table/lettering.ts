export const fontOf = (pixels: number): string => `600 ${pixels}px "Oswald Variable"`;

/** Whether a canvas can write in the bundled font yet. It does not wait for one, as the page does. */
export const hasLettering = (): boolean => document.fonts.check(fontOf(16));

/** If the font fails to load, words are written in another. */
export const loadLettering = (): Promise<unknown> => document.fonts.load(fontOf(16)).catch(() => undefined);
