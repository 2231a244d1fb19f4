import type { careerCalls } from '../../../core/api/careers.ts';
import { deleteCareer, getCareer, listCareers } from '../../../db/careers.ts';
import type { Handlers } from '../../context.ts';
import { afterBackup } from '../safety/after-backup.ts';
import { playOn, startCareer } from './seasons.ts';
import { careerSummary, careerView } from './view.ts';

export const careerHandlers: Handlers<typeof careerCalls> = {
  'careers.list': (_, { db }) => listCareers(db).map((career) => careerSummary(db, career)),
  'careers.get': ({ id }, { db }) => careerView(db, getCareer(db, id)),
  'careers.start': ({ name, language }, context) => ({ id: startCareer(context, name, language) }),
  'careers.nextSeason': ({ id, language }, context) => playOn(context, getCareer(context.db, id), language),
  'careers.delete': ({ id }, context) => afterBackup(context, ({ db }) => deleteCareer(db, getCareer(db, id).id)),
};
