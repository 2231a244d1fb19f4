/** Files are named by id, so that no name can break one, and a link outlasts a renaming. */
export const ADDRESS = {
  home: 'index.html',
  competitions: 'competitions.html',
  ratings: 'ratings.html',
  members: 'members.html',
  calendar: 'calendar.ics',
  logo: 'logo.png',
  competition: (id: number): string => `competition-${id}.html`,
  competitionCalendar: (id: number): string => `competition-${id}.ics`,
  season: (id: number): string => `season-${id}.html`,
  member: (id: number): string => `member-${id}.html`,
  memberCalendar: (id: number): string => `member-${id}.ics`,
} as const;
