import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { type Language, LOCALES } from '../../../../core/language.ts';

/** Some systems never report the end of a sentence. None that the hall is told lasts this long. */
const LONGEST_SENTENCE_MS = 30_000;

/** The competition whose hall is spoken to. It outlasts a reload but not the window, so that no laptop starts talking. */
export const useSpokenTo = create(
  persist<{ competitionId: number | null }>(() => ({ competitionId: null }), {
    name: 'hall-speech',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

/** Any other than a local voice would send the players' names to a server. */
export function offlineVoice(
  voices: readonly SpeechSynthesisVoice[],
  language: Language,
): SpeechSynthesisVoice | undefined {
  const own = voices.filter(({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language);
  return own.find((voice) => voice.default) ?? own.find(({ lang }) => lang === LOCALES[language]) ?? own[0];
}

/** The system lists its voices only a moment after it is first asked. */
export function useOfflineVoice(language: Language): SpeechSynthesisVoice | undefined {
  const [voices, setVoices] = useState(() => speechSynthesis.getVoices());
  useEffect(() => {
    const update = (): void => setVoices(speechSynthesis.getVoices());
    update();
    speechSynthesis.addEventListener('voiceschanged', update);
    return () => speechSynthesis.removeEventListener('voiceschanged', update);
  }, []);
  return offlineVoice(voices, language);
}

/** Resolves when the sentence is over, or has failed. */
export function speak(text: string, voice: SpeechSynthesisVoice): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  const timer = setTimeout(resolve, LONGEST_SENTENCE_MS);
  const end = (): void => resolve();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, onend: end, onerror: end }),
  );
  return promise.finally(() => clearTimeout(timer));
}
