import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { DEALT } from '@activities/dealt';
import type { Staged } from '@components/stage/staged';
import { Driver } from '@components/stage/Driver';
import { useSavedActivity } from '@components/stage/use-activity';
import { onDemand } from '@components/ui/on-demand';
import { Dialog } from '@components/ui/Dialog';
import { LinkNotice } from '@components/ui/Notice';
import { SavedList } from '@components/ui/SavedList';
import { StorageNotice } from '@components/ui/StorageNotice';
import { ADDRESS } from '@lib/platform';
import type { Tool } from '@lib/stage';
import { Guest } from './Guest';
import { guestIn, type GuestName } from './guests';
import { CLASSROOM, type Session } from './session';
import { addressOf, stagedSession } from './staged-session';
import { asListed, hasRaceToFinish, lastRace, SESSIONS } from './store';
import { useMark } from '@components/records/use-mark';
import { words } from './words';
import './classroom.css';

/** As many unfinished races as the list shows at first. */
const OFFERED = 3;

const Visitor = onDemand<{ name: GuestName }>(
  () => words.activity,
  async () => {
    const name = guestIn(ADDRESS.read())!;
    const activity = (await DEALT[name]()).activity as unknown as Staged<unknown>;
    return (props) => <Guest {...props} activity={activity} />;
  },
);

export function Classroom(): JSX.Element {
  // The built page holds the race, so the first drawing has to as well.
  const [guest, setGuest] = useState<GuestName>();
  useLayoutEffect(() => setGuest(guestIn(ADDRESS.read())), []);
  return guest ? <Visitor name={guest} /> : <Resident />;
}

/** The race, the sums and the hunt, which are saved together. */
function Resident(): JSX.Element {
  const run = useSavedActivity(CLASSROOM, ADDRESS, { kind: SESSIONS });
  const { state: session, others } = run;
  const [listing, setListing] = useState(false);
  const scene = useMemo(() => CLASSROOM.scene(session), [session]);
  const mark = useMark(scene);
  const racing = session.activity === 'race';
  // Stepping back to the start brings the offer back, so a stray press cannot lose it.
  const offered = racing && session.states.race.throws === 0 ? others.filter(hasRaceToFinish) : [];
  const last = racing && lastRace(session, others);

  const resume = (save: Session): void => {
    // Taking up a save reads the stored copy again, so any change to it has to follow.
    run.set(save);
    run.set(asListed(run.latest()));
    setListing(false);
  };
  const tools: Tool[] = [
    // A race needs the bar for its own tools.
    { ...mark.tool, folded: !scene.fact || racing, byClicker: !racing },
    ...(last ? [{ label: words.lastRace, byClicker: true, onPress: () => resume(last) }] : []),
    ...offered.slice(0, OFFERED).map((save) => ({
      label: words.continueSave(SESSIONS.describe(save).join(' · ')),
      folded: true,
      byClicker: true,
      onPress: () => resume(save),
    })),
    {
      label: words.earlier,
      group: 'screen',
      folded: true,
      off: others.length === 0,
      onPress: () => setListing(true),
    },
  ];

  const list = { action: words.continue, kind: SESSIONS, onResume: resume, onForget: run.forget };
  const notices = (
    <>
      <LinkNotice problems={run.problems} />
      <StorageNotice subject="lesson" />
      <SavedList title={words.unfinished} saves={offered} {...list} />
      {offered.length > 0 && <p class="clicker-hint">{words.byClicker}</p>}
      {listing && (
        <Dialog title={words.earlier} onClose={() => setListing(false)}>
          <SavedList title={words.leftOff} saves={others} {...list} />
        </Dialog>
      )}
    </>
  );

  return (
    <div class="classroom">
      <Driver
        activity={stagedSession}
        run={run}
        tools={tools}
        notices={notices}
        note={mark.note}
        aloud={session.readsAloud}
        sharing={() => ({ address: addressOf(session) })}
      />
    </div>
  );
}
