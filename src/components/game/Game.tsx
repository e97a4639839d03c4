import type { JSX } from 'preact';
import { usePresenting } from '@components/stage/use-presenting';
import { LinkNotice } from '@components/ui/Notice';
import { onDemand } from '@components/ui/on-demand';
import { StorageNotice } from '@components/ui/StorageNotice';
import { words } from '@lib/game';
import type { RuleSet } from '@lib/rules';
import { GamePage } from './GamePage';
import { ordinaryTable, useMatch } from './use-match';

const Presented = onDemand(
  () => words.young.name,
  async () => (await import('./Presented')).Presented,
);

interface Props {
  /** Those of a page about one game. */
  rules?: RuleSet;
  /** The table fills the window below the site's bar. */
  full?: boolean;
}

/** The main game, which is saved on the device. */
export function Game({ rules, full }: Props): JSX.Element {
  const holder = useMatch(true, ordinaryTable(rules));
  const [presenting, present] = usePresenting(['1']);
  const notices = (
    <>
      <LinkNotice problems={holder.problems} />
      <StorageNotice subject="game" />
    </>
  );
  return (
    <div class="game">
      {presenting ? (
        <Presented run={holder} notices={notices} onExit={() => present()} />
      ) : (
        <>
          {notices}
          <GamePage holder={holder} rules={rules} full={full} />
        </>
      )}
    </div>
  );
}
