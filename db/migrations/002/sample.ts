/** Notes where the sample's own history ends. Each of its competitions was played out within one moment. */
export const sampleHistory = `
INSERT INTO samples
  SELECT 'changes', max(changes.id), '' FROM changes JOIN samples ON kind = 'competitions' AND samples.id = competition_id
  WHERE at = (SELECT at FROM changes AS first WHERE first.competition_id = samples.id ORDER BY first.id LIMIT 1)
  HAVING count(*) > 0;
`;
