import { RULE_SET_IDS } from '../core/game/rules/rule-sets.ts';
import { loadPhysics } from '../core/game/table/world.ts';
import { equals } from './fairness/equals.ts';
import { farming } from './fairness/farming.ts';
import { corners, feet, penalties, placing, saves } from './fairness/kicks.ts';
import { openings } from './fairness/openings.ts';
import type { Measurement } from './measurement.ts';

export async function measure(): Promise<Measurement[]> {
  await loadPhysics();
  const measurements = await placing(1000);
  for (const ruleSet of RULE_SET_IDS) {
    const ofRuleSet = [
      ...(await farming(ruleSet)),
      ...saves(ruleSet, 500),
      ...corners(ruleSet, 200),
      ...penalties(ruleSet, 80),
      ...(await equals({ ruleSet, matches: 60 })),
      ...(await openings(ruleSet, 100)),
      ...(await feet(ruleSet, 80, 60)),
    ];
    measurements.push(...ofRuleSet.map((measurement) => ({ ...measurement, name: `${ruleSet}: ${measurement.name}` })));
  }
  return measurements;
}
