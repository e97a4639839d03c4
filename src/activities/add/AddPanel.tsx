import type { JSX } from 'preact';
import type { PanelProps } from '@components/stage/staged';
import { ChooseDice } from '@components/sums/ChooseDice';
import { SettingsPanel, type PageSettings } from '@components/ui/SettingsPanel';
import { Switch } from '@components/ui/Switch';
import { RealDiceSwitch } from '@components/ui/TableSwitches';
import type { AnyThrow } from '@lib/rules';
import { pickDice, pickingOf } from './activity';
import type { Adding } from './adding';
import { words } from './words';

export function AddPanel(props: PanelProps<Adding> & { page?: PageSettings<Adding> }): JSX.Element {
  const { name, state, page, onChange, onClose } = props;
  const pick = (dice: AnyThrow): void => {
    onChange(pickDice(state, dice));
    onClose();
  };
  if (name === 'dice')
    return <ChooseDice picking={pickingOf(state)} onPick={pick} onClose={onClose} />;
  return (
    <SettingsPanel aside={page?.links(state)} onDone={onClose} onClose={onClose}>
      <div class="switches">
        <Switch
          label={words.flash}
          on={state.flash}
          onChange={(flash) => onChange({ ...state, flash })}
        />
        <RealDiceSwitch value={state} onChange={(part) => onChange({ ...state, ...part })} />
        {page?.switches}
      </div>
    </SettingsPanel>
  );
}
