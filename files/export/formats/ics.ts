import ical, { ICalEventStatus } from 'ical-generator';
import type { CalendarEvent } from '../document.ts';

const HOUR_MS = 3_600_000;

/** Times carry no zone, so 19:30 is 19:30 in the hall. A fixture without a time takes its whole day. */
export function icsText(name: string, events: readonly CalendarEvent[]): string {
  const calendar = ical({ name, prodId: '//Tipp Club//Tipp Club//EN' });
  for (const { id, sequence, title, description, date, time, venue, isCancelled } of events) {
    const start = new Date(`${date}T${time ?? '00:00'}Z`);
    calendar.createEvent({
      ...{ id, sequence, start, description, summary: title, location: venue },
      ...(time ? { floating: true, end: new Date(start.getTime() + HOUR_MS) } : { allDay: true }),
      status: isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    });
  }
  return `${calendar}\r\n`;
}
