import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Choice } from '@components/ui/Choice';
import { device } from '@lib/platform';
import * as practice from '@lib/practice';
import type { Arrival, Destination, HandOver, Refusal } from '@lib/practice';
import { numbersFrom } from '@lib/rules';
import { countOf } from '@lib/text';
import { PupilField } from './PupilField';
import type { Change } from './use-class';
import { describeDates, listPupils } from './words';

interface Props {
  arriving: HandOver | Refusal;
  change: Change;
  onDone(news?: string): void;
}

function linesOf(
  { register, fresh, corrected, removedHere, alreadyHere }: Arrival,
  { register: sent }: HandOver,
): string[] {
  const pupils = [...new Set(fresh.map(({ pupil }) => pupil))].sort((one, other) => one - other);
  const unnumbered = !practice.isHome(register) && pupils[0] === practice.AT_HOME;
  const whose = unnumbered ? '' : `: ${listPupils(register, pupils)}`;
  const names = register.named === sent.named ? sent.names.filter(Boolean).length : 0;
  return [
    fresh.length > 0 && `${countOf(fresh.length, 'new set')}, ${describeDates(fresh)}${whose}.`,
    corrected > 0 && `Moved or removed on the other device: ${countOf(corrected, 'set')}.`,
    alreadyHere > 0 && `Already here: ${countOf(alreadyHere, 'set')}.`,
    removedHere > 0 && `Left out, having been removed here: ${countOf(removedHere, 'set')}.`,
    names > 0 && `The register, with ${countOf(names, 'name')}.`,
  ].filter((line) => line !== false);
}

function Preview({
  arriving: handOver,
  change,
  onDone,
}: Props & { arriving: HandOver }): JSX.Element {
  const own = handOver.register;
  const fromHome = practice.isHome(own);
  const [to, setTo] = useState<Destination>(() => practice.usualDestination(device, handOver));
  const others = useMemo(() => practice.otherHomesFor(device, handOver), []);
  const arrival = useMemo(() => practice.previewArrival(device, handOver, to), [to]);
  const asksWhose = practice.needsPupil(handOver, to);

  const add = (): void => {
    change((device) => practice.acceptArrival(device, handOver, to));
    onDone(
      arrival.fresh.length > 0
        ? `Added ${countOf(arrival.fresh.length, 'set')}.`
        : 'The class is up to date.',
    );
  };
  const nameOf = (code: string): string => {
    const other = others.find((each) => each.code === code);
    if (other) return `Put them with ${practice.nameOfClass(other)}`;
    return fromHome ? 'Keep them as my own child’s' : 'Keep them apart';
  };

  return (
    <>
      <p>
        From <strong>{practice.nameOfClass(to.code === own.code ? arrival.register : own)}</strong>
        {others.length > 0 && !fromHome ? ', which is not a class on this device.' : '.'}
      </p>
      {others.length > 0 && (
        <Choice
          label="Where do they belong?"
          hint={
            fromHome
              ? undefined
              : 'Put them together only if these are the same pupils, in the same order.'
          }
          options={[own.code, ...others.map(({ code }) => code)]}
          value={to.code}
          name={nameOf}
          onChange={(code) => setTo({ code })}
        />
      )}
      {asksWhose && (
        <PupilField
          label="Whose are they?"
          register={arrival.register}
          pupils={numbersFrom(1, arrival.register.size)}
          value={to.pupil}
          onChange={(pupil) => setTo({ ...to, pupil })}
        />
      )}
      <ul>
        {linesOf(arrival, handOver).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {!arrival.changesAnything && <p>There is nothing new here.</p>}
      <div class="button-row">
        {arrival.changesAnything && (
          <button
            type="button"
            class="button primary"
            disabled={asksWhose && !to.pupil}
            onClick={add}
          >
            Add these results
          </button>
        )}
        <button type="button" class="button" onClick={() => onDone()}>
          {arrival.changesAnything ? 'Cancel' : 'Close'}
        </button>
      </div>
    </>
  );
}

/** Shows what is arriving, or why it cannot, before anything is changed. */
export function ArrivalPanel(props: Props): JSX.Element {
  const { arriving, onDone } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current!.focus(), [arriving]);
  const refused = typeof arriving === 'string';

  return (
    <section class="arrival fields">
      <h2 ref={heading} tabIndex={-1}>
        {refused ? 'This link could not be read' : 'Results have arrived'}
      </h2>
      {refused ? (
        <>
          <p role="alert">{practice.REFUSALS[arriving]} Nothing here has changed.</p>
          <div class="button-row">
            <button type="button" class="button" onClick={() => onDone()}>
              Close
            </button>
          </div>
        </>
      ) : (
        <Preview key={arriving} {...props} arriving={arriving} />
      )}
    </section>
  );
}
