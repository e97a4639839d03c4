import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Illustration } from '@components/illustration/Illustration';
import { QrCode } from '@components/qr/QrCode';
import { Headline } from '@components/stage/Headline';
import type { ViewProps } from '@components/stage/staged';
import { Announcement } from '@components/sums/Announcement';
import { device, hasWebAddress, reachOf, siteAddress } from '@lib/platform';
import { codeOf, currentRegister, isHome, watchPractice } from '@lib/practice';
import { addressToSend, type Tablets } from './tablets';
import { words } from './words';
import './tablets.css';

export function TabletsView({ scene, state }: ViewProps<Tablets>): JSX.Element {
  // Not in the state, because the class may be set up or changed after the lesson was saved.
  const [register, setRegister] = useState(() => currentRegister(device));
  useEffect(() => watchPractice(device, () => setRegister(currentRegister(device))), []);
  const address = addressToSend(state, register, siteAddress());
  const { noCode } = words;

  return (
    <div class="tablets-parts">
      {address && (
        <div class="tablets-code">
          <QrCode text={address} label={words.code} correction="L" />
        </div>
      )}
      <div class="tablets-words">
        <Headline text={scene.headline} />
        <Announcement scene={address ? scene : { ...scene, line: noCode.title }} />
        {address ? (
          <>
            <div class="tablets-picture">
              <Illustration picture="tablet" least={[300, 210]} />
            </div>
            <p class="tablets-do">{words.point}</p>
            {!isHome(register) && <p class="tablets-do">{words.findYourself}</p>}
            <p class="stage-context">
              {isHome(register) ? words.noClass : words.classCode(codeOf(register))}
            </p>
            {reachOf(address) === 'network' && <p class="stage-context">{words.sameNetwork}</p>}
          </>
        ) : (
          <div class="tablets-none">
            <p class="tablets-do">
              <strong>{noCode.title}</strong>
            </p>
            <p>{hasWebAddress() ? noCode.device : noCode.file}</p>
            <p>{noCode.instead}</p>
          </div>
        )}
      </div>
    </div>
  );
}
