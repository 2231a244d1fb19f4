/** A match's handicaps, the ratings that a competition's goals of start rest on, and the start at a kick-off on screen. */
export const handicaps = `
ALTER TABLE matches ADD COLUMN handicaps TEXT;
ALTER TABLE entrants ADD COLUMN start_ratings TEXT;
ALTER TABLE kick_offs ADD COLUMN home_start INTEGER NOT NULL DEFAULT 0;
ALTER TABLE kick_offs ADD COLUMN away_start INTEGER NOT NULL DEFAULT 0;
`;
