import { type ReactNode, useEffect, useState } from 'react';
import { inWords } from '../../../../core/text/translate.ts';
import { useRead } from '../../../api/hooks.ts';
import { thisWindow } from '../../../api/windows.ts';
import { useLanguage } from '../../../locales/language.ts';
import { useMain } from '../use-main.ts';
import { type HallNow, Unspoken } from './unspoken.ts';
import { speak, useOfflineVoice, useSpokenTo } from './voice.ts';

/** Of several windows that have been told to speak, one does until it is closed. */
function useTurnToSpeak(): boolean {
  const [isOwn, setOwn] = useState(false);
  useEffect(() => {
    const { promise: left, resolve: leave } = Promise.withResolvers<void>();
    void navigator.locks.request('hall-speech', () => {
      setOwn(true);
      return left;
    });
    return leave;
  }, []);
  return isOwn;
}

function Speaker({ hall, voice }: { hall: HallNow; voice: SpeechSynthesisVoice }): null {
  const language = useLanguage();
  const [unspoken] = useState(() => new Unspoken(hall));
  const [speaking, setSpeaking] = useState<Promise<void> | null>(null);
  useEffect(() => {
    const text = speaking ? undefined : unspoken.take(hall);
    if (text) setSpeaking(speak(inWords(text, language), voice).then(() => setSpeaking(null)));
  }, [unspoken, speaking, hall, language, voice]);
  return null;
}

function Hall({ id }: { id: number }): ReactNode {
  const [isOwn, voice, main] = [useTurnToSpeak(), useOfflineVoice(useLanguage()), useMain(id)];
  const tables = useRead('competitions.matchDay', { id }).data?.tables;
  if (!isOwn || !voice || !main || !tables) return null;
  const hall = { tables, announcement: main.setup.announcement, competitions: main.event?.competitions ?? [] };
  return <Speaker hall={hall} voice={voice} />;
}

/** Speaks on whichever screen the organiser is. The board's window stays silent. */
export function SpokenCalls(): ReactNode {
  const { competitionId } = useSpokenTo();
  return thisWindow === 'main' && competitionId !== null && <Hall key={competitionId} id={competitionId} />;
}
