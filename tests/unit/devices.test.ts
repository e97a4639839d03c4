import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  canFillScreen,
  chooseVoice,
  keepScreenAwake,
  speak,
  toggleFullScreen,
  watchVoice,
} from '@lib/platform';

afterEach(() => vi.unstubAllGlobals());

describe('the voice', () => {
  const voice = (name, lang, more) => ({
    name,
    lang,
    voiceURI: name,
    localService: true,
    default: false,
    ...more,
  });
  const usual = { default: true };

  test.each([
    [
      'the default, though it is not British',
      [voice('Daniel', 'en-GB'), voice('Karen', 'en-AU', usual)],
      'Karen',
    ],
    [
      'British, if the default is French',
      [voice('Thomas', 'fr-FR', usual), voice('Zira', 'en-US'), voice('Hazel', 'en_GB')],
      'Hazel',
    ],
    [
      'on the device, if the default is not',
      [voice('Cloud', 'en-GB', { ...usual, localService: false }), voice('Zira', 'en-US')],
      'Zira',
    ],
    [
      'plain, where all claim to be the default',
      [
        voice('Albert', 'en-US', usual),
        voice('Eddy (English (UK))', 'en-GB', usual),
        voice('Samantha', 'en-US', usual),
        voice('Daniel', 'en-GB', usual),
      ],
      'Daniel',
    ],
    [
      'none, sooner than a joke under a translated name',
      [voice('Bulles', 'en-US', { voiceURI: 'com.apple.speech.synthesis.voice.Bubbles' })],
      undefined,
    ],
  ])('is %s', (_, voices, name) => {
    expect(chooseVoice(voices)?.name).toBe(name);
  });

  test('is found where speech takes no listeners, as in Safari 15', () => {
    vi.stubGlobal('speechSynthesis', { getVoices: () => [voice('Daniel', 'en-GB')] });
    const heard = vi.fn();
    watchVoice(heard)();
    expect(heard.mock.calls).toEqual([[true]]);
  });

  test('is given no direction marks', () => {
    const heard = vi.fn();
    const getVoices = () => [voice('Daniel', 'en-GB')];
    vi.stubGlobal('speechSynthesis', { getVoices, cancel() {}, speak: heard });
    vi.stubGlobal(
      'SpeechSynthesisUtterance',
      class {
        constructor(public text) {}
      },
    );
    speak('\u2068Owls\u2069: \u20662 + 3\u2069, 5\u200e%');
    expect(heard.mock.calls[0][0].text).toBe('Owls: 2 + 3, 5%');
  });
});

describe('full screen', () => {
  test('is not offered on an iPhone', async () => {
    vi.stubGlobal('document', { documentElement: {} });
    expect([canFillScreen(), await toggleFullScreen()]).toEqual([false, false]);
  });

  test('works on an older iPad', async () => {
    const documentElement = { webkitRequestFullscreen: vi.fn() };
    vi.stubGlobal('document', { webkitFullscreenEnabled: true, documentElement });
    expect([canFillScreen(), await toggleFullScreen()]).toEqual([true, true]);
    expect(documentElement.webkitRequestFullscreen).toHaveBeenCalledOnce();
  });
});

describe('keeping the screen awake', () => {
  class Press extends Event {}
  const settled = () => new Promise((done) => setImmediate(done));
  const press = () => document.dispatchEvent(new Press('click'));
  function start(wakeLock, device = {}) {
    vi.stubGlobal('document', new EventTarget());
    vi.stubGlobal('UIEvent', Press);
    vi.stubGlobal('navigator', { wakeLock, ...device });
    const told = [];
    return { told, stop: keepScreenAwake((kept) => told.push(kept)) };
  }

  test('says at once when the browser has no way to', async () => {
    const { told } = start(undefined);
    await settled();
    expect(told).toEqual([false]);
  });

  test('counts a refusal only after a press', async () => {
    const { told } = start({ request: () => Promise.reject(new Error('Not allowed')) });
    await settled();
    expect(told).toEqual([]);
    press();
    await settled();
    expect(told).toEqual([false]);
  });

  test.each([
    ['a Home Screen app before iOS 18.4', false, { standalone: true, maxTouchPoints: 5 }, false],
    ['a Home Screen app since then', true, { standalone: true, maxTouchPoints: 5 }, true],
    ['a tab before iOS 18.4', true, { standalone: false, maxTouchPoints: 5 }, false],
    ['an app in an older Mac’s Dock', true, { standalone: true, maxTouchPoints: 0 }, false],
  ])('in %s, a granted lock is believed: %s', async (_, believed, device, isRecent) => {
    vi.stubGlobal('CSS', { supports: () => isRecent });
    const { told } = start({ request: async () => ({}) }, device);
    press();
    await settled();
    expect(told).toEqual([believed]);
  });

  test('takes one lock, and gives it back even if stopped while asking', async () => {
    const release = vi.fn();
    const request = vi.fn(async () => ({ release }));
    const { stop } = start({ request });
    press();
    stop();
    await settled();
    expect([request.mock.calls.length, release.mock.calls.length]).toEqual([1, 1]);
  });
});
