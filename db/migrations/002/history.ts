/** A history entry holds what happened and who did it. Those of format 1 are sentences, and are kept as such. */
export const historyFacts = `
ALTER TABLE changes ADD COLUMN fact TEXT NOT NULL DEFAULT '';
ALTER TABLE changes ADD COLUMN author TEXT;
UPDATE changes SET fact = json_object('kind', 'worded', 'text', json_object('en', text_en, 'de', text_de));
ALTER TABLE changes DROP COLUMN text_en;
ALTER TABLE changes DROP COLUMN text_de;
`;
