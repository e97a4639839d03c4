import type { JSX } from 'preact';
import { activity as walk } from '@activities/walk';
import { Driver } from '@components/stage/Driver';
import { useActivity } from '@components/stage/use-activity';
import { usePresenting } from '@components/stage/use-presenting';
import type { Exploring } from '@lib/explorer';
import { ADDRESS } from '@lib/platform';
import { ExplorerPanel } from './ExplorerPanel';
import './embedded.css';

/** The walk starts from the page's address, and hands back the question that it ended on. */
function Walking({ onExit }: { onExit(asked: Exploring): void }): JSX.Element {
  const run = useActivity(walk, ADDRESS, 'walk');
  const { rules, event, view } = run.state;
  return <Driver activity={walk} run={run} onExit={() => onExit({ rules, event, view })} />;
}

/** The explorer, and the walk through it that "Present" puts on the stage. */
export function Explorer({ heading }: { heading?: 'h1' | 'h2' }): JSX.Element {
  const [presenting, present] = usePresenting(['1']);
  return (
    <ExplorerPanel
      heading={heading}
      onPresent={() => present('1')}
      cover={
        presenting &&
        ((change) => (
          <Walking
            onExit={(asked) => {
              change({ ...asked, chosen: undefined });
              present();
            }}
          />
        ))
      }
    />
  );
}
