/** Players get a pass number and a year of birth, and the club's categories can follow from age. */
export const passesAndAges = `
ALTER TABLE players ADD COLUMN pass_number TEXT;
ALTER TABLE players ADD COLUMN birth_year INTEGER;
ALTER TABLE club_details ADD COLUMN age_limits TEXT NOT NULL DEFAULT '[]';
`;
