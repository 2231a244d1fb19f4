import type { careerCalls } from '../../../core/api/careers.ts';
import { deleteCareer, getCareer, listCareers } from '../../../db/careers.ts';
import { getPlayer } from '../../../db/players.ts';
import type { Handlers } from '../../context.ts';
import { deleteIfUnused } from '../players/delete.ts';
import { afterBackup } from '../safety/after-backup.ts';
import { changeRules, playOn, startCareer } from './seasons.ts';
import { careerSummary, careerView } from './view.ts';

export const careerHandlers: Handlers<typeof careerCalls> = {
  'careers.list': (_, { db }) => listCareers(db).map((career) => careerSummary(db, career)),
  'careers.get': ({ id }, { db }) => careerView(db, getCareer(db, id)),
  'careers.start': ({ name, language }, context) => ({ id: startCareer(context, name, language) }),
  'careers.changeRules': ({ id, rules }, context) => changeRules(context, getCareer(context.db, id), rules),
  'careers.nextSeason': ({ id, language }, context) => playOn(context, getCareer(context.db, id), language),
  'careers.delete': ({ id }, context) =>
    afterBackup(context, ({ db }) => {
      const { playerId } = getCareer(db, id);
      deleteCareer(db, id);
      if (getPlayer(db, playerId).onlyInCareer) deleteIfUnused(db, playerId);
    }),
};
