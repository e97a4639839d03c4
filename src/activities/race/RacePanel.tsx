import type { JSX } from 'preact';
import type { PanelProps } from '@components/stage/staged';
import { ChooseDice } from '@components/sums/ChooseDice';
import type { PageSettings } from '@components/ui/SettingsPanel';
import type { AnyThrow } from '@lib/rules';
import { pickDice, pickingOf } from './activity';
import type { Race } from './race';
import { RaceSettings } from './RaceSettings';

export function RacePanel(props: PanelProps<Race> & { page?: PageSettings<Race> }): JSX.Element {
  const { name, state, onChange, onClose } = props;
  const pick = (dice: AnyThrow): void => {
    onChange(pickDice(state, dice));
    onClose();
  };
  if (name === 'settings') return <RaceSettings {...props} />;
  return <ChooseDice picking={pickingOf(state)} onPick={pick} onClose={onClose} />;
}
