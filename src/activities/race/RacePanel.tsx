import type { JSX } from 'preact';
import type { PanelProps } from '@components/stage/staged';
import { ChooseDice } from '@components/sums/ChooseDice';
import type { PageSettings } from '@components/ui/SettingsPanel';
import { onDemand } from '@components/ui/on-demand';
import { uiWords } from '@components/ui/words';
import type { AnyThrow } from '@lib/rules';
import { pickDice, pickingOf } from './activity';
import type { Race } from './race';

// It brings every field of the rules, which a race has no need of.
const RaceSettings = onDemand(
  () => uiWords.settings,
  async () => (await import('./RaceSettings')).RaceSettings,
);

export function RacePanel(props: PanelProps<Race> & { page?: PageSettings<Race> }): JSX.Element {
  const { name, state, onChange, onClose } = props;
  const pick = (dice: AnyThrow): void => {
    onChange(pickDice(state, dice));
    onClose();
  };
  if (name === 'settings') return <RaceSettings {...props} />;
  return <ChooseDice picking={pickingOf(state)} onPick={pick} onClose={onClose} />;
}
