import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ALSO_KEPT, saveBackup } from '@components/records/backup';
import { LinkField } from '@components/share/CopyField';
import { Switch } from '@components/ui/Switch';
import { uiWords } from '@components/ui/words';
import {
  askToKeepStorage,
  device,
  isHomeScreenApp,
  isSafari,
  mayEraseStorage,
  ownAddress,
  readFragment,
} from '@lib/platform';
import { codeOf, type Register } from '@lib/practice';
import {
  acceptHandOver,
  FRAGMENT,
  lastMerge,
  previewHandOver,
  recordsWords,
  type Answers,
  type HandOver,
  type Receipt,
  type Refusal,
  type Shown,
} from '@lib/practice-records';
import { joinSentences } from '@lib/language';

import { ArrivingClass } from './ArrivingClass';
import { describeParts } from './describe';
import { pageWords } from './words';

/** What to say afterwards, and the class that it is about. */
export interface Added {
  readonly text: string;
  readonly register?: Register;
  /** The merge that can be undone. */
  readonly merge?: string;
}

interface Props {
  arriving: HandOver | Refusal;
  /** The preview follows what other tabs do. */
  shown: Shown;
  onDone(added?: Added): void;
}

function describeGap({ neverArrived }: Receipt): string | undefined {
  if (neverArrived === 0) return undefined;
  return pageWords.arrival.gap(neverArrived);
}

function Preview({ arriving, shown, onDone }: Props & { arriving: HandOver }): JSX.Element {
  const words = pageWords.arrival;
  const [answers, setAnswers] = useState<Answers[]>([]);
  const [failed, setFailed] = useState(false);
  const [atRisk, setAtRisk] = useState(isSafari);
  const [backsUp, setBacksUp] = useState(true);
  const receipt = useMemo(
    () => previewHandOver(device, arriving, answers, ALSO_KEPT),
    [answers, shown],
  );
  const { arrivals, others, gathering, open, changesAnything } = receipt;
  const accept = (): Receipt | undefined => acceptHandOver(device, arriving, answers, ALSO_KEPT);
  const nothingNew = !open && !changesAnything;
  useEffect(() => void mayEraseStorage().then(setAtRisk), []);
  // A part with nothing new has still arrived.
  useEffect(() => void (nothingNew && gathering && accept()), [nothingNew]);

  const inParts = !!gathering && gathering.of > 1;
  const ends = !arriving.inUse && (!gathering || gathering.have.length === gathering.of);
  const offersBackup = atRisk && ends && (!nothingNew || inParts);
  const finish = (): void => {
    const added = accept();
    if (!added) return setFailed(true);
    askToKeepStorage();
    const saves = offersBackup && backsUp;
    if (saves) saveBackup();
    const fresh = added.arrivals.flatMap(({ changes }) => changes?.fresh ?? []).length;
    const moved = added.arrivals.flatMap(({ changes }) => changes?.moved ?? []).length;
    const text = joinSentences([
      fresh > 0 ? words.added(fresh) : undefined,
      moved > 0 ? words.moved(moved) : undefined,
      fresh + moved === 0 ? words.upToDate : undefined,
      inParts && ends ? describeParts(gathering) : undefined,
      describeGap(added),
      saves ? words.backedUp : undefined,
    ]);
    const main = added.arrivals.find(({ from }) => from.id === arriving.inUse) ?? added.arrivals[0];
    onDone({
      text,
      merge: added.changesAnything ? lastMerge(device)?.id : undefined,
      register: added.changesAnything ? (main?.after?.register ?? shown.register) : undefined,
    });
  };
  const inWrongApp =
    isSafari() && !isHomeScreenApp() && readFragment(FRAGMENT) && !arrivals[0]?.before;

  return (
    <>
      {arrivals.map((arrival, at) => (
        <ArrivingClass
          key={at}
          arrival={arrival}
          isBackup={!!arriving.inUse}
          suffix={arrivals.length > 1 ? ` (${codeOf(arrival.from)})` : ''}
          answers={answers[at] ?? {}}
          onAnswer={(given) => setAnswers(Object.assign([...answers], { [at]: given }))}
        />
      ))}
      {others.map(({ kept, values }) => (
        <p key={kept.format.name}>{kept.describe(values)}</p>
      ))}
      {inParts && (
        <p>
          <strong>{words.part(arriving.part!.number, gathering.of)}</strong>{' '}
          {describeParts(gathering)}
        </p>
      )}
      {describeGap(receipt) && <p>{describeGap(receipt)}</p>}
      {nothingNew && <p>{words.nothingNew}</p>}
      {offersBackup && <Switch label={words.thenBackUp} on={backsUp} onChange={setBacksUp} />}
      {failed && (
        <p class="field-error" role="alert">
          {joinSentences([recordsWords.news.notSaved, words.makeRoom])}
        </p>
      )}
      <div class="button-row">
        {!nothingNew && (
          <button type="button" class="button primary" disabled={open} onClick={finish}>
            {words.accept}
          </button>
        )}
        <button
          type="button"
          class="button"
          onClick={nothingNew && offersBackup ? finish : () => onDone()}
        >
          {nothingNew ? uiWords.close : uiWords.cancel}
        </button>
      </div>
      {inWrongApp && (
        <div class="fields">
          <p class="note">{words.wrongApp}</p>
          <LinkField address={ownAddress()} />
        </div>
      )}
    </>
  );
}

/** Shows what is arriving, or why it cannot, before anything is changed. */
export function ArrivalPanel(props: Props): JSX.Element {
  const { arriving, onDone } = props;
  const words = pageWords.arrival;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current!.focus(), [arriving]);
  const refused = typeof arriving === 'string';

  return (
    <section class="arrival fields">
      <h2 ref={heading} tabIndex={-1}>
        {refused ? words.refused : words.title}
      </h2>
      {refused ? (
        <>
          <p role="alert">{joinSentences([pageWords.refusals[arriving], words.unchanged])}</p>
          <div class="button-row">
            <button type="button" class="button" onClick={() => onDone()}>
              {uiWords.close}
            </button>
          </div>
        </>
      ) : (
        <Preview key={arriving} {...props} arriving={arriving} />
      )}
    </section>
  );
}
