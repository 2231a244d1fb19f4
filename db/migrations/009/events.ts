export const eventColumn = `
ALTER TABLE competitions ADD COLUMN part_of INTEGER GENERATED ALWAYS AS (iif(json_valid(setup), setup ->> 'partOf')) VIRTUAL;
CREATE INDEX side_competitions ON competitions (part_of) WHERE part_of NOT NULL;
`;
