import type { Translated } from '../../language.ts';
import { hasTable, type PlayedPlaces, type Stage } from '../format.ts';
import { say } from '../wording.ts';
import { stageName } from './labels.ts';

function whoEnters(stages: readonly Stage[], { feed }: Stage): Translated[] {
  const source = feed && stages[feed.from];
  if (!feed || !source) return [];
  const { en, de } = stageName(stages, feed.from);
  if (feed.take === 'rest') {
    if (hasTable(source)) return [say(`For everyone else from “${en}”.`, `Für alle Übrigen aus „${de}“.`)];
    return [
      say(`For those who lose their first match in “${en}”.`, `Für alle, die in „${de}“ ihr erstes Spiel verlieren.`),
    ];
  }
  const { perGroup, bestNext } = feed;
  const isLater = stages.find((other) => other.feed?.from === feed.from)?.feed !== feed;
  const best = isLater ? say('next', 'nächsten') : say('best', 'besten');
  if (source.kind !== 'round-robin' || source.groups === 1) {
    const count = perGroup + Math.min(1, bestNext);
    return [say(`For the ${best.en} ${count} from “${en}”.`, `Für die ${best.de} ${count} aus „${de}“.`)];
  }
  const each = say(`For the ${best.en} ${perGroup} of each group.`, `Für die ${best.de} ${perGroup} jeder Gruppe.`);
  const extra = say(
    `Also for the best ${bestNext} of the next-placed, by points, goal difference and goals a match.`,
    `Dazu die besten ${bestNext} der Nächstplatzierten, nach Punkten, Tordifferenz und Toren pro Spiel.`,
  );
  return bestNext > 0 ? [each, extra] : [each];
}

const PLACES: Readonly<Record<PlayedPlaces, Translated>> = {
  winner: say('The loser of each match is out.', 'Wer verliert, scheidet aus.'),
  third: say(
    'The loser of each match is out; third place is played for.',
    'Wer verliert, scheidet aus; Platz 3 wird ausgespielt.',
  ),
  all: say('Every place is played for.', 'Alle Plätze werden ausgespielt.'),
};

function howItIsPlayed(stage: Stage): Translated {
  switch (stage.kind) {
    case 'round-robin': {
      const times =
        [say('once', 'einmal'), say('twice', 'zweimal')][stage.legs - 1] ??
        say(`${stage.legs} times`, `${stage.legs}-mal`);
      return stage.groups > 1
        ? say(
            `${stage.groups} groups, in which everyone meets ${times.en}.`,
            `${stage.groups} Gruppen, in denen jeder ${times.de} gegen jeden spielt.`,
          )
        : say(`Everyone plays everyone ${times.en}.`, `Jeder spielt ${times.de} gegen jeden.`);
    }
    case 'swiss':
      return say(
        `${stage.rounds} ${stage.rounds === 1 ? 'round' : 'rounds'} against neighbours in the table, without rematches. A bye counts as a win without goals.`,
        `${stage.rounds} ${stage.rounds === 1 ? 'Runde' : 'Runden'} gegen Tabellennachbarn, ohne Wiederholungen. Ein Freilos zählt als Sieg ohne Tore.`,
      );
    case 'knockout':
      return PLACES[stage.places];
    case 'double-knockout':
      return stage.secondFinal
        ? say(
            'Two defeats and you are out, so the final may be played twice.',
            'Nach zwei Niederlagen ist Schluss; das Finale kann also zweimal gespielt werden.',
          )
        : say(
            'Two defeats and you are out, but one final decides.',
            'Nach zwei Niederlagen ist Schluss; ein einziges Finale entscheidet.',
          );
  }
}

function howItIsDrawn(stages: readonly Stage[], stage: Stage): Translated[] {
  if (stage.kind === 'round-robin' && stage.groups === 1) return [];
  if (stage.draw === 'lot') return [say('Drawn by lot.', 'Es wird gelost.')];
  if (stage.kind === 'round-robin') {
    return [
      say(
        'The seeds are dealt to the groups back and forth: A, B, B, A.',
        'Die Setzliste wird im Zickzack auf die Gruppen verteilt: A, B, B, A.',
      ),
    ];
  }
  if (stage.kind === 'swiss') {
    return [
      say(
        'In round 1 the upper half of the seeds meets the lower half.',
        'In Runde 1 trifft die obere Hälfte der Setzliste auf die untere.',
      ),
    ];
  }
  const seeded = say(
    'The best seed meets the worst, and byes go to the top seeds.',
    'Der Erste der Setzliste trifft auf den Letzten; Freilose gehen an die Besten.',
  );
  const apart = say(
    'Group winners are the top seeds, and those from one group meet as late as possible.',
    'Gruppensieger stehen oben in der Setzliste; wer aus derselben Gruppe kommt, trifft sich so spät wie möglich.',
  );
  const source = stage.feed && stages[stage.feed.from];
  return source?.kind === 'round-robin' && source.groups > 1 ? [seeded, apart] : [seeded];
}

export const describeStage = (stages: readonly Stage[], stage: Stage): Translated[] => [
  ...whoEnters(stages, stage),
  howItIsPlayed(stage),
  ...howItIsDrawn(stages, stage),
];

export const rematchNotice = (round: number): Translated =>
  say(
    `Round ${round} has a rematch, because no round without one exists.`,
    `Runde ${round} enthält eine Wiederholung, weil es keine Auslosung ohne gibt.`,
  );
