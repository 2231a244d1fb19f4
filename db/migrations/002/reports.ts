/** The rule set that a match was played by, its kicks, and which opening of an unfinished match saved it last. */
export const reportColumns = `
ALTER TABLE reports ADD COLUMN rule_set TEXT NOT NULL DEFAULT 'amateur';
CREATE TABLE kick_logs (
  match_id INTEGER PRIMARY KEY REFERENCES reports (match_id) ON DELETE CASCADE,
  kicks TEXT NOT NULL
) STRICT;
ALTER TABLE unfinished_matches ADD COLUMN opening TEXT;
`;
