import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Choice } from '@components/ui/Choice';
import { QrCode } from '@components/qr/QrCode';
import { LinkField } from '@components/share/CopyField';
import { OnlyHere } from '@components/share/OnlyHere';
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
  resultsPath,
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
  recordsWords,
  roomAfter,
  writeFile,
} from '@lib/practice-records';
import { joinSentences } from '@lib/language';
import { datesOf } from './describe';
import { pageWords } from './words';

const WAYS = ['code', 'link', 'file'] as const;
/** More parts than this are slower than a file. */
const MANY_PARTS = 6;

interface Props {
  register: Register;
  /** The sender says that these have reached the other device. */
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
          {pageWords.send.share}
        </button>
      )}
      <button type="button" class={shares ? 'button' : 'button primary'} onClick={save}>
        {pageWords.send.save}
      </button>
    </div>
  );
}

/** Sends this device's results to another. They stay here too. */
export function HandOverDialog({ register: { id }, onArrived, onClose }: Props): JSX.Element {
  const words = pageWords.send;
  const { register, sets: all } = useMemo(() => readClass(device, findRegister(device, id)!), []);
  const unsent = useMemo(() => notYetSent(all), []);
  const others = useMemo(() => othersToSend(device, id), []);
  const [way, setWay] = useState<(typeof WAYS)[number]>(hasWebAddress() ? 'code' : 'file');
  const [everything, setEverything] = useState(unsent.length === 0);
  const [place, setPlace] = useState(0);
  const sets = everything || way === 'file' ? all : unsent;
  const start = wholeAddress(href(resultsPath() + FRAGMENT));
  const portions = useMemo(() => {
    return way === 'file' ? [] : portionsToSend(device, register, sets, roomAfter(start, way));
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
        {words.back}
      </button>
      {isLast || way === 'file' ? (
        <button key="done" type="button" class="button primary" onClick={() => onArrived(sets)}>
          {words.arrived}
        </button>
      ) : (
        <button key="next" type="button" class="button primary" onClick={() => setPlace(place + 1)}>
          {words.next[way]}
        </button>
      )}
    </>
  );
  const live = (some: readonly PracticeSet[]): PracticeSet[] => some.filter(isLive);
  const held = live(portion?.sets ?? sets);

  return (
    <Dialog title={recordsWords.summary.handOver} class="sharing" footer={footer} onClose={onClose}>
      {hasWebAddress() && (
        <Choice
          label={words.by}
          hideLabel
          options={WAYS}
          value={way}
          name={(each) => words.ways[each]}
          onChange={afresh(setWay)}
        />
      )}
      {way === 'code' && (
        <>
          <div class="code">
            <QrCode text={wholeAddress(address)} label={words.code} correction="L" />
          </div>
          <OnlyHere link={wholeAddress(address)} />
        </>
      )}
      <p role="status">
        {way !== 'file' && portions.length > 1 && (
          <strong>{words.part[way](place + 1, portions.length)} </strong>
        )}
        {words.holds(held.length, datesOf(held, device.now()))}
      </p>
      {way === 'link' && <LinkField address={address} />}
      {way === 'file' && <FileButtons register={register} />}
      {way !== 'file' && unsent.length > 0 && unsent.length < all.length && (
        <Choice
          label={words.what}
          hideLabel
          options={[false, true]}
          value={everything}
          name={(whole) => (whole ? words.everything(live(all).length) : words.whatIsNew)}
          onChange={afresh(setEverything)}
        />
      )}
      <p class="note">
        {joinSentences([
          words.how[way],
          way !== 'file' && unsent.length === 0 ? words.nothingNew : undefined,
          portions.length > MANY_PARTS ? words.fileIsQuicker : undefined,
        ])}
      </p>
      {others.length > 0 && (
        <p class="field-error">{words.otherClasses(others.map(nameOfClass))}</p>
      )}
    </Dialog>
  );
}
