export const competitionColumns = `
ALTER TABLE competitions ADD COLUMN deleted_at INTEGER;
-- A deleted competition must not keep its hand-over file from being taken in afresh.
DROP INDEX competitions_by_uid;
CREATE UNIQUE INDEX competitions_by_uid ON competitions (uid) WHERE deleted_at IS NULL;
`;
