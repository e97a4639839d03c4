import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LinkNotice } from '@components/ui/Notice';
import { currentSettings } from '@lib/engine';
import { GAME_LINK, settingsToLink, words } from '@lib/game';
import { describeRules } from '@lib/text';
import { joinSentences } from '@lib/language';
import { Controls } from './Controls';
import { Ending } from './Ending';
import { PlayTable } from './PlayTable';
import { Toolbar } from './Toolbar';
import { useEnding } from './use-ending';
import { useMatch } from './use-match';
import { usePlay } from './use-play';
import './game.css';

/** The game inside a guide page. It follows the page's link settings, and saves nothing. */
export function TrialGame(): JSX.Element {
  const [chosen, setChosen] = useState(0);
  useLayoutEffect(() => {
    const startAfresh = (): void => setChosen((times) => times + 1);
    addEventListener('play-this', startAfresh);
    return () => removeEventListener('play-this', startAfresh);
  }, []);
  return <LinkedGame key={chosen} />;
}

function LinkedGame(): JSX.Element {
  const holder = useMatch(false);
  const match = holder.state;
  const play = usePlay(holder, false);
  const [ending, closeEnding] = useEnding(play.phase === 'over');
  const settings = currentSettings(match);
  const playAgain = (): void => holder.startAnew(settings);

  return (
    <div class="game trial">
      <LinkNotice problems={holder.problems} />
      <PlayTable play={play} settings={settings}>
        <Controls
          holder={holder}
          play={play}
          shortcut={false}
          done={ending === 'seen'}
          onPlayAgain={playAgain}
        />
      </PlayTable>
      <Toolbar holder={holder} play={play} onNewGame={playAgain} />
      <p class="note">
        {joinSentences([describeRules(settings.rules), words.saves.trial])}{' '}
        <a href={GAME_LINK.href('/play/', settingsToLink(settings))}>{words.saves.playInFull}</a>.
      </p>
      {ending === 'open' && <Ending match={match} onPlayAgain={playAgain} onClose={closeEnding} />}
    </div>
  );
}
