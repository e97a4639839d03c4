import { currentLocale } from '@lib/language';

type Voice = Pick<SpeechSynthesisVoice, 'name' | 'voiceURI' | 'lang' | 'localService' | 'default'>;

/** Apple's joke and robot voices, which sort first, and eSpeak's variants, which have a plus sign. */
const NOVELTY =
  /\+|eloquence|\b(albert|(bad|good) ?news|bahh|bells|boing|bubbles|cellos|deranged|eddy|flo|fred|grand[mp]a|hysterical|jester|junior|kathy|organ|princess|ralph|reed|rocko|sandy|shelley|superstar|trinoids|whisper|wobble|zarvox)\b/i;

/**
 * A plain voice of the page's language that runs on the device, because the others send the text to
 * a server. The device's default comes first. Safari marks every voice as that, so the page's own
 * region breaks the tie.
 */
export function chooseVoice<Each extends Voice>(voices: readonly Each[]): Each | undefined {
  const { language, region } = new Intl.Locale(currentLocale()).maximize();
  const tagsOf = (voice: Voice): string[] => voice.lang.toLowerCase().split(/[-_]/);
  const merit = (voice: Voice): number =>
    (voice.default ? 2 : 0) + (tagsOf(voice).includes(String(region).toLowerCase(), 1) ? 1 : 0);
  return voices
    .filter((voice) => voice.localService && tagsOf(voice)[0] === language)
    .filter(({ name, voiceURI }) => !NOVELTY.test(`${name} ${voiceURI}`))
    .sort((first, second) => merit(second) - merit(first))[0];
}

const localVoice = (): SpeechSynthesisVoice | undefined =>
  chooseVoice(globalThis.speechSynthesis?.getVoices() ?? []);

/** Calls back now, and as voices load, with whether there is one to use. Returns the way to stop. */
export function watchVoice(listener: (available: boolean) => void): () => void {
  const tell = (): void => listener(localVoice() !== undefined);
  tell();
  // Before Safari 16 the voices are there from the start, and there is nothing to listen to.
  globalThis.speechSynthesis?.addEventListener?.('voiceschanged', tell);
  return () => globalThis.speechSynthesis?.removeEventListener?.('voiceschanged', tell);
}

/** Call this straight from a tap or key press: Safari drops speech that starts any later. */
export function speak(text: string): void {
  const voice = localVoice();
  if (!voice) return;
  speechSynthesis.cancel();
  // Direction marks are for the eye, and a voice may stumble over them.
  const utterance = new SpeechSynthesisUtterance(text.replace(/\p{Bidi_Control}/gu, ''));
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
}
