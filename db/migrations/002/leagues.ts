export const leagueColumns = `
ALTER TABLE entrants ADD COLUMN adjustments TEXT;
ALTER TABLE seasons ADD COLUMN tiebreaks TEXT NOT NULL DEFAULT '[]';
CREATE INDEX divisions ON competitions (setup ->> '$.division.above') WHERE json_valid(setup);
`;
