import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { activity as add } from '@activities/add';
import { AddPanel } from '@activities/add/AddPanel';
import { activity as race } from '@activities/race';
import { RacePanel } from '@activities/race/RacePanel';
import { activity as ways } from '@activities/ways';
import type { PanelProps, Staged, ViewProps } from '@components/stage/staged';
import { PageLink } from '@components/ui/PageLink';
import { SettingsPanel, type PageSettings } from '@components/ui/SettingsPanel';
import { Share } from '@components/share/Share';
import { Switch } from '@components/ui/Switch';
import { DICE_LINK } from '@lib/game-link';
import { ADDRESS, href, watchVoice } from '@lib/platform';
import type { MenuTool } from '@lib/stage';
import { GUEST_NAMES, nameGuests, visit } from './guests';
import { CLASSROOM, stateOnShow, withState, type Name, type Session } from './session';
import { words } from './words';

const STAGED = { race, add, ways } as Record<Name, unknown> as Record<Name, Staged<unknown>>;

/** A link to all that is set up. */
export function addressOf(session: Session): string {
  const dice = DICE_LINK.query(DICE_LINK.read(ADDRESS.read()).values);
  return href('/classroom/', CLASSROOM.link.write(session, dice));
}

function View({ scene, state, onChange }: ViewProps<Session>): JSX.Element {
  const Shown = STAGED[state.activity].View;
  return (
    <Shown
      scene={scene}
      state={stateOnShow(state)}
      onChange={(next) => onChange(withState(state, next))}
    />
  );
}

/** The activity's own panels. Its settings gain the voice, and a link to all that is set up. */
function Panel({ name, state: session, onChange, onClose }: PanelProps<Session>): JSX.Element {
  const [hasVoice, setHasVoice] = useState(false);
  useEffect(() => watchVoice(setHasVoice), []);
  const { activity, states, readsAloud } = session;
  const page: PageSettings<unknown> = {
    switches: (
      <>
        <Switch
          label={words.readAloud}
          on={readsAloud && hasVoice}
          disabled={!hasVoice}
          onChange={(readsAloud) => onChange({ ...session, readsAloud })}
        />
        {!hasVoice && <p class="note">{words.noVoice}</p>}
      </>
    ),
    links: (wanted) => (
      <>
        <PageLink class="button" path="/teach/">
          {words.lessons}
        </PageLink>
        <Share address={addressOf(withState(session, wanted))} />
      </>
    ),
  };
  const shared = {
    name,
    page,
    onClose,
    onChange: (next: unknown) => onChange(withState(session, next)),
  };
  if (activity === 'race') return <RacePanel {...shared} state={states.race} />;
  if (activity === 'add') return <AddPanel {...shared} state={states.add} />;
  return (
    <SettingsPanel aside={page.links(states.ways)} onDone={onClose} onClose={onClose}>
      <div class="switches">{page.switches}</div>
    </SettingsPanel>
  );
}

export const stagedSession: Staged<Session> = {
  ...CLASSROOM,
  tools(session) {
    const [first, ...others] = CLASSROOM.tools(session);
    const menu = first as MenuTool<Session>;
    const onChoose = (at: number): Session => {
      const guest = GUEST_NAMES[at - menu.options.length];
      if (guest) visit(guest);
      return guest ? session : menu.onChoose(at);
    };
    return [{ ...menu, options: [...menu.options, ...nameGuests()], onChoose }, ...others];
  },
  classOf: (scene, session) => STAGED[session.activity].classOf(scene, stateOnShow(session)),
  View,
  Panel,
  Sample: add.Sample,
};
