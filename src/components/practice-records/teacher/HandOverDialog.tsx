import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Choice } from '@components/ui/Choice';
import { CopyLink } from '@components/ui/CopyLink';
import { Dialog } from '@components/ui/Dialog';
import {
  canShareFiles,
  device,
  download,
  hasWebAddress,
  href,
  shareFile,
  wholeAddress,
} from '@lib/platform';
import {
  findRegister,
  isLive,
  nameOfClass,
  notYetSent,
  packResults,
  type PracticeSet,
  type Register,
} from '@lib/practice';
import {
  fileNameOf,
  fileToSend,
  FRAGMENT,
  othersToSend,
  portionsToSend,
  readClass,
  roomAfter,
  writeFile,
} from '@lib/practice-records';
import { listOf } from '@lib/language';
import { countOf } from '@lib/english';
import { Code } from '../ShareLink';
import { countSets } from './describe';

const WAYS = ['QR code', 'Link', 'File'] as const;
/** More parts than this are slower than a file. */
const MANY_PARTS = 6;

interface Props {
  register: Register;
  /** The teacher says that these have reached the other device. */
  onArrived(sets: readonly PracticeSet[]): void;
  onClose(): void;
}

function FileButtons({ register }: Pick<Props, 'register'>): JSX.Element {
  const [shares, setShares] = useState(canShareFiles);
  const name = fileNameOf(register, device.now());
  const text = (): string => writeFile(fileToSend(device, register));
  const save = (): void => download(`${name}.json`, text(), 'application/json');
  const share = async (): Promise<void> => {
    if ((await shareFile(name, text())) !== 'refused') return;
    setShares(false);
    save();
  };
  return (
    <div class="button-row">
      {shares && (
        <button type="button" class="button primary" onClick={share}>
          Share the file
        </button>
      )}
      <button type="button" class={shares ? 'button' : 'button primary'} onClick={save}>
        Save the file
      </button>
    </div>
  );
}

/** Sends this device's results to another. They stay here too. */
export function HandOverDialog({ register: { id }, onArrived, onClose }: Props): JSX.Element {
  const { register, sets: all } = useMemo(() => readClass(device, findRegister(device, id)!), []);
  const unsent = useMemo(() => notYetSent(all), []);
  const others = useMemo(() => othersToSend(device, id), []);
  const [way, setWay] = useState<(typeof WAYS)[number]>(hasWebAddress() ? 'QR code' : 'File');
  const [everything, setEverything] = useState(unsent.length === 0);
  const [place, setPlace] = useState(0);
  const sets = everything || way === 'File' ? all : unsent;
  const start = wholeAddress(href(`/teach/class/${FRAGMENT}`));
  const portions = useMemo(() => {
    const room = roomAfter(start, way === 'Link' ? 'link' : 'code');
    return way === 'File' ? [] : portionsToSend(device, register, sets, room);
  }, [way, sets]);
  const portion = portions[place];
  const address = portion ? start + packResults(portion) : '';
  const isLast = place >= portions.length - 1;
  const afresh =
    <T,>(set: (value: T) => void) =>
    (value: T): void => {
      set(value);
      setPlace(0);
    };

  const footer = (
    <>
      <button
        type="button"
        class="button"
        disabled={place === 0}
        onClick={() => setPlace(place - 1)}
      >
        Back
      </button>
      {isLast ? (
        <button key="done" type="button" class="button primary" onClick={() => onArrived(sets)}>
          It has been added
        </button>
      ) : (
        <button key="next" type="button" class="button primary" onClick={() => setPlace(place + 1)}>
          Next {way === 'Link' ? 'link' : 'code'}
        </button>
      )}
    </>
  );
  const live = (some: readonly PracticeSet[]): PracticeSet[] => some.filter(isLive);

  return (
    <Dialog title="Hand over results" class="sharing" footer={footer} onClose={onClose}>
      {hasWebAddress() && (
        <Choice
          label="Hand over by"
          hideLabel
          options={WAYS}
          value={way}
          onChange={afresh(setWay)}
        />
      )}
      {way === 'QR code' && <Code address={address} label="QR code of these results" />}
      <p role="status">
        {portions.length > 1 && <strong>{`${way} ${place + 1} of ${portions.length}. `}</strong>}
        {countSets(live(portion?.sets ?? sets), device.now())}.
      </p>
      {way === 'Link' && <CopyLink address={address} />}
      {way === 'File' && <FileButtons register={register} />}
      {way !== 'File' && unsent.length > 0 && unsent.length < all.length && (
        <Choice
          label="What to send"
          hideLabel
          options={[false, true]}
          value={everything}
          name={(whole) =>
            whole ? `Everything (${countOf(live(all).length, 'set')})` : 'What is new'
          }
          onChange={afresh(setEverything)}
        />
      )}
      <p class="note">
        {way === 'File'
          ? 'It holds the whole class, with any names. Open it on the other device under “Add results”.'
          : way === 'Link'
            ? 'Open it on the device that gathers the results. In a Home Screen app, paste it under “Add results”. It holds no names.'
            : 'Read it with the camera of the device that gathers the results. It holds no names.'}
        {way !== 'File' &&
          unsent.length === 0 &&
          ' Nothing is new since the last hand-over, so this is everything.'}
        {portions.length > MANY_PARTS && ' For this much, a file is quicker.'}
      </p>
      {others.length > 0 && (
        <p class="field-error">
          This device also has practice to hand over for {listOf(others.map(nameOfClass))}. Change
          to that class next.
        </p>
      )}
    </Dialog>
  );
}
