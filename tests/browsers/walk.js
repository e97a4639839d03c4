import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';

/** As narrow as a desktop browser's window goes. */
const NARROW = [500, 844];

export const WALK = {
  async game({ open, press, see, look, reload, resize }) {
    await open('/play/?computers=0&goal=6&throws=15,25,35,45,55,65');
    await press('Roll two dice');
    await see('[role=img]', 'needs 2');
    await reload();
    await see('[role=img]', 'needs 2');
    await look('game');
    for (const need of [2, 3, 4, 5, 6]) {
      await see('[role=img]', `needs ${need}`);
      await press('Roll two dice');
    }
    await see('.dialog-body button, .dialog-foot button, .ending-picture');
    await look('game-ending');
    await open('/play/?players=6&seed=1');
    await resize(...NARROW);
    await look('game-narrow');
    await press('Players and rules');
    await look('game-settings');
  },

  async practice({ open, press, see, look, resize }) {
    await open('/practise/?facts=8.5');
    await see('h2', '(8 . 5|5 . 8) = ');
    await press('^12$');
    await look('practice-hint');
    await resize(...NARROW);
    await look('practice-narrow');
    await press('^13$');
    await open('/teach/class/');
    await look('practice-class');
  },

  async classroom({ open, press, see, look }) {
    await open('/classroom/?throws=65');
    await press('Throw the dice');
    await press('Show the total');
    await see('h2', '11 altogether');
    await see('.sum-picture');
    await look('classroom-race');
    await open('/classroom/?activity=ways');
    await press('Show one');
    await see('[role=gridcell]');
    await look('classroom-ways');
  },

  async lesson({ open, press, see, look, reload }) {
    await open('/lesson/?plan=bridging');
    await see('h2', 'Bridging ten');
    await press('Begin');
    await press('Throw the dice');
    await reload();
    await see('h2', 'How many more make 10');
    await press('^More$');
    await look('lesson-more');
    await press('Skip this step');
    await see('.progress', 'Step 2 of 5');
  },

  async explorer({ open, press, see, look, resize }) {
    await open('/explore/?need=5');
    await press('2 and 3: hit, by the total');
    await look('explorer');
    await press('More options');
    await press('Stacks by total');
    await see('input:checked + *', 'Stacks by total');
    await resize(...NARROW);
    await look('explorer-stacks');
  },

  async languages({ open, press, see, look, run }) {
    await open('/play/?computers=0&throws=15,25');
    await press('Roll two dice');
    await see('[role=img]', 'needs 2');
    await run(() => (document.getElementById('languages').open = true));
    await press('Español');
    await see('[role=img]', 'busca el 2');
    await press('Tirar dos dados');
    await see('[role=img]', 'busca el 3');
    await look('spanish-game');

    await open('/pl/rules/');
    await look('polish-rules');

    await open('/lesson/?plan=counting-on');
    await press('Begin');
    await see('.progress', 'Step 1 of');
    await press('^More$');
    await press('العربية');
    await see('[dir=rtl] .progress', 'الخطوة 1');
    await look('arabic-lesson');
    await open('/ar/explore/');
    await see('[role=gridcell]');
    await look('arabic-explorer');
  },

  async simulator({ open, see, look }) {
    await open('/simulate/?runs=10000&seed=1');
    await see('[role=status]', 'Finished 10,000 runs');
    await see('canvas[width]');
    await look('simulator');
  },

  async search({ open, press, type, see, look }) {
    await open('/rules/');
    await look('rules');
    await press('^Search');
    await type('input[type=search]', 'darts');
    await see('a', 'The darts game');
    await look('search');
    await press('The darts game');
    await see('h1', 'Where the game comes from');
  },

  async printing({ open, look, print }, { canPrint }) {
    for (const sheet of ['rules', 'grid-filled', 'worksheet']) {
      await open(`/print/${sheet}/`);
      await look(`print-${sheet}`);
      if (canPrint) assert.equal(await print(sheet), 1, `${sheet} is not one page`);
    }
  },

  async 'single file'({ open, press, see, look }) {
    await open(pathToFileURL('dist/index.html'));
    await press('round-the-clock.html');
    await see('a', 'Classroom');
    await look('file');
    await press('^Classroom');
    await press('Throw the dice');
    await press('Show the total');
    await see('h2', 'altogether');
    await look('file-classroom');
  },

  // Last, because it stops the server.
  async offline({ open, press, see, look, run }, { stopServer }) {
    await open('/teach/');
    await see('#offline-status', 'is ready for offline use');
    await run(() => document.getElementById('offline-status').scrollIntoView({ block: 'center' }));
    await look('offline');
    stopServer();
    await open('/play/?throws=15');
    await press('Roll two dice');
    await see('[role=img]', 'needs 2');
  },
};
