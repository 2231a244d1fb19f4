import { clubDay } from '../../locales/format.ts';

/** An evening may run this long past midnight, and its times still need no date. */
const SAME_NIGHT_MS = 6 * 3_600_000;

export const isOnLaterDay = (moment: number): boolean => clubDay(moment - SAME_NIGHT_MS) > clubDay();
