import type { JSX } from 'preact';
import { Switch } from '@components/ui/Switch';
import type { Fact } from '@lib/addition';
import type { Field } from '@lib/own-lessons';
import { PictureField, Samples } from './choosers';
import { Line, Menu } from './fields';

interface Props {
  /** Unlike any other screen's. */
  screenId: string;
  field: Field;
  value: string;
  /** What a picture draws at first. */
  sum?: Fact;
  onChange(value: string): void;
}

/** The control for one of an activity's fields. */
export function Setting({ screenId, field, value, sum, onChange }: Props): JSX.Element {
  const { key, label } = field;
  const common = { label, value, onChange };
  switch (field.type) {
    case 'text':
      return <Line {...common} most={field.most} />;
    case 'menu':
    case 'until':
      return <Menu {...common} options={field.options} />;
    case 'preset':
      return <Menu {...common} options={field.options} other="As in our lesson" />;
    case 'samples':
      return (
        <Samples
          {...common}
          id={`${screenId}-${key}`}
          usual={key === 'look' ? 'dots' : 'auto'}
          options={field.options}
        />
      );
    case 'illustration':
      return <PictureField {...common} sum={sum} />;
    case 'switch':
      return <Switch label={label} on={value === '1'} onChange={(on) => onChange(on ? '1' : '')} />;
  }
}
