/** An English voice that runs on the device. Other voices send the text to a server. */
function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const english = voices.filter(
    ({ localService, lang }) => localService && /^en\b|^en_/i.test(lang),
  );
  return english.find(({ lang }) => /gb$/i.test(lang)) ?? english[0];
}

/** Calls back now, and as voices load, with whether there is one to use. Returns the way to stop. */
export function watchVoice(listener: (available: boolean) => void): () => void {
  const tell = (): void => listener(localVoice() !== undefined);
  tell();
  globalThis.speechSynthesis?.addEventListener('voiceschanged', tell);
  return () => globalThis.speechSynthesis?.removeEventListener('voiceschanged', tell);
}

/** Call this straight from a tap or key press: Safari drops speech that starts any later. */
export function speak(text: string): void {
  const voice = localVoice();
  if (!voice) return;
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
}
