import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '@components/ui/Icon';
import { Switch } from '@components/ui/Switch';
import type { Fact } from '@lib/addition';
import {
  CHOOSES_SUMS,
  dealtSums,
  kindOf,
  MOST,
  nameOfScreen,
  screenOf,
  screensOf,
  without,
  type Field,
  type OwnScreen,
} from '@lib/own-lessons';
import { numbersFrom } from '@lib/rules';
import { KindDialog, PictureField, Samples } from './choosers';
import { Line, Menu } from './fields';
import { Thumbnail } from './Thumbnail';
import { TypedSumsField } from './TypedSumsField';

interface Props {
  /** Unlike any other screen's. */
  id: string;
  screen: OwnScreen;
  /** The lesson's list. */
  facts: readonly Fact[];
  /** Its buttons to move and remove it, where a step has several. */
  order?: JSX.Element;
  onChange(screen: OwnScreen, field?: string): void;
}

const COUNTS = numbersFrom(1, MOST.until).map((each) => [String(each), String(each)] as const);

export function ScreenEditor({ id, screen, facts, order, onChange }: Props): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const [open, setOpen] = useState(false);
  const { settings, sums = [] } = screen;
  const kind = kindOf(screen);
  const isTablets = screen.activity === 'tablets';
  const fields = kind?.fields() ?? [];
  const inView = kind?.addends ? 0 : 1;

  const draw = (field: Field): JSX.Element => {
    const { key, label } = field;
    const value = settings[key] ?? '';
    const set = (next: string): void =>
      onChange(
        { ...screen, settings: next ? { ...settings, [key]: next } : without(settings, [key]) },
        field.type === 'text' ? key : undefined,
      );
    const common = { label, value, onChange: set };
    switch (field.type) {
      case 'text':
        return <Line key={key} {...common} most={field.most} />;
      case 'menu':
        return <Menu key={key} {...common} options={field.options} />;
      case 'samples':
        return (
          <Samples
            key={key}
            {...common}
            id={`${id}-${key}`}
            usual={key === 'look' ? 'dots' : 'auto'}
            options={field.options}
          />
        );
      case 'illustration':
        return <PictureField key={key} {...common} sum={facts[0]} />;
      case 'switch':
        return (
          <Switch
            key={key}
            label={label}
            on={value === '1'}
            onChange={(on) => set(on ? '1' : '')}
          />
        );
    }
  };

  const dealt =
    ['family', 'sums'].flatMap((key) => (settings[key] ? `${key}=${settings[key]}` : []))[0] ?? '';
  const deal = (choice: string): void =>
    onChange({
      ...screen,
      settings: {
        ...without(settings, CHOOSES_SUMS),
        ...Object.fromEntries(new URLSearchParams(choice)),
      },
    });

  return (
    <li class="own-screen">
      {kind ? (
        <Thumbnail screen={screensOf(screen, facts)[0]!} sums={!!kind.addends && !isTablets} />
      ) : (
        <div class="own-thumbnail" />
      )}
      <div class="own-settings">
        <div class="own-kind">
          <button
            type="button"
            class="button"
            aria-haspopup="dialog"
            onClick={() => setChoosing(true)}
          >
            Activity: {nameOfScreen(screen)} <Icon name="down" />
          </button>
          {order}
        </div>
        {!kind && <p class="note">This one plays as it does in our lesson.</p>}
        {kind?.addends && (
          <TypedSumsField
            id={`${id}-sums`}
            label={isTablets ? 'More sums, for tablets and sheets only' : 'Sums'}
            sums={sums}
            addends={kind.addends}
            onChange={(next) => onChange({ ...screen, sums: next }, 'sums')}
          />
        )}
        {kind?.addends && kind.until && sums.length === 0 && (
          <div class="own-row">
            {screen.activity === 'add' && (
              <Menu
                label="Or let the dice choose"
                value={dealt}
                other="As in our lesson"
                options={dealtSums()}
                onChange={deal}
              />
            )}
            <Menu
              label="How many"
              value={String(screen.until ?? kind.until)}
              options={COUNTS}
              onChange={(until) => onChange({ ...screen, until: Number(until) })}
            />
          </div>
        )}
        {fields.slice(0, inView).map(draw)}
      </div>
      {fields.length > inView && (
        <details class="own-more" onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>
            {fields.some(({ key }) => key.startsWith('picture')) ? 'Picture and more' : 'More'}
          </summary>
          {open && (
            <div class="own-options">
              {fields.slice(inView).map(draw)}
              {kind?.addends && (
                <Switch
                  label="Put these sums on the sheets and tablets"
                  on={!screen.apart}
                  onChange={(on) => onChange({ ...screen, apart: !on || undefined })}
                />
              )}
            </div>
          )}
        </details>
      )}
      {choosing && (
        <KindDialog
          title="Change the activity"
          onChoose={(next) => next === kind || onChange(screenOf(next, screen))}
          onClose={() => setChoosing(false)}
        />
      )}
    </li>
  );
}
