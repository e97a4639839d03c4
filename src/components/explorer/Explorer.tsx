import type { JSX } from 'preact';
import { usePresenting } from '@components/stage/use-presenting';
import { ExplorerPanel } from './ExplorerPanel';
import { Presenting } from './Presenting';

/** The explorer as a page of its own. Others use `ExplorerPanel`, and go without the stage's styles. */
export function Explorer({ heading }: { heading?: 'h1' | 'h3' }): JSX.Element {
  const [presenting, present] = usePresenting(['1']);
  return (
    <ExplorerPanel
      heading={heading}
      onPresent={() => present('1')}
      cover={
        presenting &&
        ((state, change) => <Presenting state={state} onChange={change} onExit={() => present()} />)
      }
    />
  );
}
