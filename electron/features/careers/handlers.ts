import type { careerCalls } from '../../../core/api/careers.ts';
import { PLAIN_KITS } from '../../../core/kit.ts';
import { kitsOf } from '../../../core/medals.ts';
import { refusal } from '../../../core/refusal.ts';
import { deleteCareer, getCareer, listCareers, setKit } from '../../../db/careers.ts';
import { getPlayer } from '../../../db/players.ts';
import type { Handlers } from '../../context.ts';
import { deleteIfUnused } from '../players/delete.ts';
import { afterBackup } from '../safety/after-backup.ts';
import { changeRules, playOn, startCareer } from './seasons.ts';
import { careerSummary, careerView, roomOfFixture } from './view.ts';

export const careerHandlers: Handlers<typeof careerCalls> = {
  'careers.list': (_, { db }) => listCareers(db).map((career) => careerSummary(db, career)),
  'careers.get': ({ id }, { db }) => careerView(db, getCareer(db, id)),
  'careers.start': ({ name, language }, context) => ({ id: startCareer(context, name, language) }),
  'careers.changeRules': ({ id, rules }, context) => changeRules(context, getCareer(context.db, id), rules),
  'careers.chooseKit': ({ id, kit }, { db }) => {
    const { player, medals } = careerView(db, getCareer(db, id));
    if (![...PLAIN_KITS, ...kitsOf(medals), player.kit].includes(kit)) throw refusal('kit-locked');
    setKit(db, player.id, kit);
  },
  'careers.room': ({ fixtureId }, { db }) => roomOfFixture(db, fixtureId),
  'careers.nextSeason': ({ id, language }, context) => playOn(context, getCareer(context.db, id), language),
  'careers.delete': ({ id }, context) =>
    afterBackup(context, ({ db }) => {
      const { playerId } = getCareer(db, id);
      deleteCareer(db, id);
      if (getPlayer(db, playerId).onlyInCareer) deleteIfUnused(db, playerId);
    }),
};
