import type { ComponentChildren, JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { QrCode } from '@components/qr/QrCode';
import { Icon } from '@components/ui/Icon';
import { nameFact } from '@lib/addition';
import { LANGUAGES, type LanguageCode } from '@lib/language';
import { readThrow, STANDARD_RULES, totalOf, type Throw } from '@lib/rules';
import { FAMILY_SHEET_LINK, sumsForTheWeek, type FamilyWords, type Sums } from '@lib/print';
import { WriteOn } from './blanks';
import { ClockFace } from './ClockFace';
import { Sheet } from './Sheet';
import './family-sheet.css';

function HowTo({ words, children }: { words: string; children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <div dir="ltr">{children}</div>
      {words}
    </li>
  );
}

/** A throw, and the number that it ticks off. */
function Makes({ need, dice }: { need: number; dice: Throw }): JSX.Element {
  const { kind, counted } = readThrow(need, dice, STANDARD_RULES);
  return (
    <>
      <Dice dice={dice} rules={STANDARD_RULES} counted={counted} />
      <span class="family-numbers">
        {kind === 'total' && `${nameFact(dice)} =`} <b>{kind === 'total' ? totalOf(dice) : need}</b>
        <Icon name="tick" />
      </span>
    </>
  );
}

function Online({ words, sums, address }: Required<Omit<Props, 'language'>>): JSX.Element {
  const chosen = FAMILY_SHEET_LINK.query(sums.facts ? { facts: sumsForTheWeek(sums) } : sums);
  const practise = `${address}practise/`;
  const shown = (url: string): JSX.Element => (
    <b dir="ltr">{url.replace(/^https:\/\/|\/$/g, '')}</b>
  );
  return (
    <div class="family-online">
      <p>
        {words.play} {shown(address)} {words.practise} {shown(practise)}
      </p>
      <QrCode
        text={chosen ? practise + chosen : address}
        label={chosen ? words.practise : words.play}
      />
    </div>
  );
}

interface Props {
  language: LanguageCode;
  words: FamilyWords;
  sums?: Sums;
  /** The whole address of the site in this language, where a family could open it. */
  address?: string;
}

/** The game in pictures, two clocks to play on and this week's sums: one page to send home. */
export function FamilySheet({ language, words, sums = {}, address }: Props): JSX.Element {
  const facts = sumsForTheWeek(sums);
  return (
    <Sheet
      title={words.title}
      foot={words.foot}
      lang={language}
      dir={LANGUAGES[language].direction}
    >
      <ol class="family-steps">
        <HowTo words={words.turns}>
          <Makes need={1} dice={[1, 4]} />
        </HowTo>
        <HowTo words={words.onADie}>
          <Makes need={2} dice={[6, 2]} />
        </HowTo>
        <HowTo words={words.total}>
          <Makes need={3} dice={[2, 1]} />
        </HowTo>
        <HowTo words={words.win}>
          <Makes need={STANDARD_RULES.goal} dice={[6, 6]} />
        </HowTo>
      </ol>
      <div class="sheet-columns">
        {[0, 1].map((player) => (
          <div key={player} class="family-clock">
            <ClockFace goal={STANDARD_RULES.goal} />
            <WriteOn label={words.player} />
          </div>
        ))}
      </div>
      <div class="family-foot">
        <div class="family-sums">
          <h3>{words.sums}</h3>
          {facts.length > 0 ? (
            <ul>
              {facts.map((fact) => (
                <li key={nameFact(fact)} dir="ltr">
                  {nameFact(fact)}
                </li>
              ))}
            </ul>
          ) : (
            [0, 1].map((line) => <WriteOn key={line} label="" />)
          )}
        </div>
        {address && <Online words={words} sums={sums} address={address} />}
      </div>
    </Sheet>
  );
}
