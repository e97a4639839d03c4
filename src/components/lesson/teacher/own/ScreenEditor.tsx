import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '@components/ui/Icon';
import { Switch } from '@components/ui/Switch';
import type { Fact } from '@lib/addition';
import { countOf } from '@lib/english';
import {
  dealtSums,
  kindOf,
  MOST,
  readField,
  screenOf,
  screensOf,
  withField,
  type Field,
  type OwnScreen,
} from '@lib/own-lessons';
import { numbersFrom } from '@lib/rules';
import { KindDialog } from './choosers';
import { Menu } from './fields';
import { Setting } from './Setting';
import { Thumbnail } from './Thumbnail';
import { TypedSumsField } from './TypedSumsField';
import './screen-editor.css';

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

const COUNTS = numbersFrom(1, MOST.until).map(
  (each) => [String(each), countOf(each, 'sum')] as const,
);

export function ScreenEditor({ id, screen, facts, order, onChange }: Props): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const [open, setOpen] = useState(false);
  const { settings, sums = [] } = screen;
  const kind = kindOf(screen);
  const isTablets = screen.activity === 'tablets';
  const fields = kind?.fields(settings) ?? [];
  const dealt = !!kind?.addends && !!kind.until && sums.length === 0;
  const inView = kind?.inView ?? (kind?.addends ? 0 : 1);

  const draw = (field: Field): JSX.Element => (
    <Setting
      key={field.key}
      screenId={id}
      field={field}
      value={readField(field, screen, kind!)}
      sum={facts[0]}
      onChange={(value) =>
        onChange(withField(field, screen, value), field.type === 'text' ? field.key : undefined)
      }
    />
  );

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
            Activity: {kind?.name ?? 'unknown'} <Icon name="down" />
          </button>
          {order}
        </div>
        {kind?.addends && (
          <TypedSumsField
            id={`${id}-sums`}
            label={isTablets ? 'More sums, for tablets and sheets only' : 'Sums'}
            sums={sums}
            addends={kind.addends}
            example={kind.missing ? '8+5, 7 + 6, 8 + ? = 13' : '3+2, 5 + 4'}
            onChange={(next) => onChange({ ...screen, sums: next }, 'sums')}
          />
        )}
        <div class="own-row">
          {dealt && screen.activity === 'add' && draw(dealtSums())}
          {dealt && (
            <Menu
              label={screen.activity === 'add' ? 'How many' : 'Or let the dice choose'}
              value={String(screen.until ?? kind.until)}
              options={COUNTS}
              onChange={(until) => onChange({ ...screen, until: Number(until) })}
            />
          )}
          {fields.slice(0, inView).map(draw)}
        </div>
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
