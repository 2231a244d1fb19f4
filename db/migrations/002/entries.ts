/** Entries that are not drawn, what is noted about them, and what seeding and draws go by. */
export const entryLists = `
  ALTER TABLE competitions ADD COLUMN entry_list TEXT NOT NULL DEFAULT '{"order":[],"paid":[],"present":[]}';
  ALTER TABLE entrants ADD COLUMN undrawn INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE entrants ADD COLUMN ranking INTEGER;
  ALTER TABLE entrants ADD COLUMN club TEXT;
`;
