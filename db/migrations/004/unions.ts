/** A competition's flags become its kind of entrant and its origin. Its history keeps the flags, and is read with them. */
export const setupUnions = `
UPDATE competitions SET setup = json_remove(json_set(setup,
  '$.playedBy', json(CASE
    WHEN setup ->> 'teamSize' THEN json_object('kind', 'team', 'size', setup ->> 'teamSize')
    ELSE json_object('kind', iif(setup ->> 'doubles', 'pair', 'person')) END),
  '$.origin', json(CASE
    WHEN setup ->> 'imported' THEN json_object('kind', 'imported')
    WHEN json_type(setup, '$.entryTerms') = 'object' THEN json_object('kind', 'entry-list', 'terms', setup -> 'entryTerms')
    ELSE json_object('kind', 'drawn') END)),
  '$.teamSize', '$.doubles', '$.imported', '$.entryTerms')
WHERE json_valid(setup);
`;
