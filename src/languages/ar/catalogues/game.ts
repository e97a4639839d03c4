import { formatNumber, formatShort, listOf } from '@lib/language';
import { commas, count, isolate, ltr } from '../grammar';
import type { Player, Score, Tally } from '@lib/game/words';

const who = ({ name }: Player): string => isolate(name);
const whose = (thing: string, player: Player): string =>
  player.you ? `${thing.replace(/ة$/, 'ت')}ك` : `${thing} ${who(player)}`;
const to = (player: Player, said: string): string =>
  player.you ? said : `${who(player)}: ${said}`;
/** A verb would give a name a gender, so what is said to another player has no verb of theirs. */
const did = (player: Player, yours: string, theirs: string): string =>
  player.you ? yours : `${who(player)}: ${theirs}`;
const all = (players: readonly Player[]): string => listOf(players.map(who));
const tallied = ({ won, lost, shared }: Tally): string =>
  commas([`فوز ${won}`, `خسارة ${lost}`, shared && `فوز مشترك ${shared}`]);
const scored = ({ throws, numbers }: Score): string =>
  numbers === undefined
    ? count(throws, 'throw')
    : `${count(numbers, 'number')} في ${count(throws, 'throw', 'genitive')}`;

const words: Catalogues['game'] = {
  names: {
    you: 'أنت',
    computer: 'الحاسوب',
    nthPerson: (nth) => `اللاعب ${nth}`,
    nthComputer: (nth) => `الحاسوب ${nth}`,
    namedComputer: (name) => `${isolate(name)} (الحاسوب)`,
    computerTag: 'حاسوب',
  },
  status: {
    turn: (player) => whose('دور', player),
    opening: (player) => `${whose('رمية', player)} لنعرف من يبدأ`,
    claim: (player) => `${whose('فرصة', player)} لأخذ العدد`,
    over: 'انتهت اللعبة',
    throwOfThree: (nth) => `الرمية ${nth} من 3`,
    round: (nth, rounds) => `الجولة ${nth} من ${rounds}`,
    throws: (throws) => count(throws, 'throw'),
    needs: (player, need) => did(player, `تحتاج إلى ${need}`, `المطلوب ${need}`),
  },
  start: {
    highest: 'يرمي كل لاعب مرة. يبدأ صاحب المجموع الأكبر.',
    runs: 'كوّن 1 ثم 2 ثم 3، بقدر ما تسمح الرمية. استخدم أي نرد وحده، أو اجمع.',
    firstHit: (dice) => `ظهور\u00a01 على ${['النرد', 'أحد النردين', 'أي نرد'][dice - 1]} إصابة.`,
  },
  events: {
    threw: (player, dice) => `${whose('رمية', player)}: ${listOf(dice)}.`,
    misses: (player) => `لم تُصب ${whose('رمية', player)}.`,
    passes: (player) => `انتهى ${whose('دور', player)} بالتمرير.`,
    movesTo: (player, hour) => `انتقلت ${whose('قطعة', player)} إلى الساعة ${hour}.`,
    crossesOff: (player, numbers) => `شُطب ${listOf(numbers)} على ${whose('ساعة', player)}.`,
    crossesOffRun: (player, first, last) =>
      `شُطبت الأعداد من ${first} إلى ${last} على ${whose('ساعة', player)}.`,
    crossesOffAndBack: (player, first, top, last) =>
      `شُطبت على ${whose('ساعة', player)} الأعداد من ${first} إلى ${top}، ثم في العودة حتى ${last}.`,
    overlooked: (number, making) => `كانت الرمية تعطي ${number}: ${isolate(making)}.`,
    overlookedToo: (number, making) => `كانت الرمية تعطي ${number} أيضًا: ${isolate(making)}.`,
    claims: (player, number, making) =>
      `صار العدد الفائت ${number} من ${whose('نصيب', player)}: ${isolate(making)}.`,
    makes: (player, total) => `${whose('مجموع', player)} ${total}.`,
    starts: (player) => `${whose('رمية', player)} هي الأكبر، فنبدأ ${whose('بدور', player)}.`,
    tie: (players) => `تعادل: ${all(players)}. نعيد الرمي.`,
    doubleStepOn: 'تغيّرت القاعدة: الخطوة المزدوجة مسموحة بدءًا من الرمية التالية.',
    doubleStepOff: 'تغيّرت القاعدة: عدد واحد في كل رمية بدءًا من الرمية التالية.',
    stopped: 'أُنهيت اللعبة مبكرًا.',
  },
  lastPlay: {
    total: (total) => `المجموع ${total}`,
    claimed: (number) => `أُخذ العدد ${number}`,
    movedTo: (hour) => `إلى الساعة ${hour}`,
    run: (length) => `سلسلة من ${length}`,
  },
  waiting: {
    tries: (tries, need) => `${count(tries, 'try')} للعدد ${need}`,
    close: (total) => `${total}: قريب جدًا!`,
    rare: (need, throws) => `لا تعطي ${need} إلا رمية من كل ${throws} تقريبًا.`,
    atLast: (tries) => `أخيرًا، بعد ${count(tries, 'try', 'genitive')}!`,
  },
  controls: {
    details: 'الاحتمالات والسجل',
    stepNote: 'عند الإيقاف: إذا ظهر عددك والذي يليه شطبتهما معًا.',
    roll: (dice) => `ارمِ ${['النرد', 'النردين', 'الأحجار الثلاثة'][dice - 1]}`,
    hurry: 'تابع الرمي حتى يصيب أحد',
    stop: 'توقّف',
    offer: 'عندك لعبة لم تكتمل.',
    resume: 'تابع',
    startAgain: 'ابدأ من جديد',
    playAgain: 'العب مرة أخرى',
    newGame: 'لعبة جديدة',
    undo: 'تراجع',
    sound: 'الصوت',
    review: 'شاهد الرسوم البيانية',
    screenThrows: (player) => `الشاشة ترمي ${player.you ? 'عنك' : `عن ${who(player)}`}`,
    throwing: (player) => `${whose('رمية', player)} الآن`,
    lookFor: (player, need) => did(player, `ابحث عن ${need}`, `نبحث عن ${need}`),
    tapIn: (player) => did(player, 'ارمِ ثم أدخل ما ظهر', 'نرمي ثم نُدخل ما ظهر'),
  },
  young: {
    page: {
      title: 'العب مع طفل صغير',
      description:
        'سباق بالنرد إلى 6 لطفل صغير وشخص كبير، على هاتف واحد. نرد كبير، وحيوان لكل لاعب، ولا حاجة إلى القراءة.',
    },
    name: 'اللعبة',
    invitation: 'نرد كبير، وحيوان لكل لاعب، وسباق إلى 6.',
    animals: {
      fox: 'الثعلب',
      owl: 'البومة',
      frog: 'الضفدع',
      cat: 'القطة',
      rabbit: 'الأرنب',
      bear: 'الدب',
      pig: 'الخنزير',
      panda: 'الباندا',
    },
    whoPlays: (goal) => `من يتسابق إلى ${goal}؟`,
    changeAnimal: (nth) => `حيوان آخر للاعب ${nth}`,
    tapDice: 'المس النرد لتبدأ',
    leave: 'غادر اللعبة',
    choices: 'للكبار',
    moreChoices: 'لاعبون أكثر وخيارات أخرى',
    people: 'عدد اللاعبين',
    computer: 'الحاسوب يلعب أيضًا',
    goal: 'السباق إلى',
    realDice: 'عندنا نرد حقيقي',
    whoReads: (player) => `${who(player)}: قراءة النرد`,
    readings: { site: 'لا', taps: 'لمس النرد الذي يُحتسب', total: 'حساب المجموع' },
    found: (number) => `إنه ${number}!`,
    added: (first, second, total) => `${first} و${second} يساوي ${total}!`,
    miss: 'ليس هذه المرة',
    find: (need) => `أين ${need}؟ المسه`,
    notThere: 'غير موجود',
    wins: (player) => `الفوز من نصيب ${who(player)}!`,
    gotTo: (player, number) => `وصلت ${whose('ساعة', player)} إلى ${number}`,
    stillLooking: (player) => `${who(player)}: لم يظهر 1 بعد`,
    again: 'مرة أخرى',
    longer: (goal) => `سباق إلى ${goal}`,
  },
  stage: { check: 'تحقّق', tapIn: 'أدخل ما ظهر' },
  questions: {
    total: (player) => to(player, 'ما المجموع؟'),
    verdict: (need) => `المطلوب ${need}. إصابة أم لا؟`,
    make: (player, need) => to(player, `كيف نكوّن ${need} من هذه الرمية؟`),
    claim: (player, need) => to(player, `عددك ${need} أيضًا. هل تعطيه هذه الرمية؟`),
    offerClaim: (player, need, making) =>
      to(player, `لم ينتبه أحد للعدد ${need}: ${isolate(making)}. هل نأخذه؟`),
  },
  answers: {
    hit: 'إصابة',
    miss: 'لا إصابة',
    die: (die, face) => `${die}: ${face}`,
    makes: (need) => `هذا يعطي ${need}`,
    pass: 'مرّر الدور',
    claim: (need) => `خذ العدد ${need}`,
    noClaim: 'لن آخذه',
    letGo: 'اتركه',
  },
  hints: {
    addingZero: 'إضافة 0 لا تغيّر شيئًا. ماذا على النرد الآخر؟',
    countTogether: (from, rest) => `لنعدّ معًا. نقول ${from}، ثم ${rest.join('، ')}.`,
    oneDie: 'هذا نرد واحد فقط.',
    close: 'قريب جدًا!',
    again: 'حاول مرة أخرى.',
    countOn: (from, more) => `ابدأ من ${from} وعُدّ ${more} بعده.`,
    totalCounts: (total) => `المجموع يُحتسب أيضًا، وهو ${total}. ما عددك المطلوب؟`,
    lookAtDice: (need) => `انظر إلى كل نرد أولًا. هل ترى ${need}؟`,
    lookAtAll: (total, need) => `انظر إلى كل نرد أولًا، ثم إلى المجموع ${total}. هل بينها ${need}؟`,
    onlyTotal: (total, need) => `الآن يُحتسب المجموع فقط. هل ${total} يساوي ${need}؟`,
    pickFirst: (need) => `المس أولًا نردًا أو أكثر لتكوّن ${need}.`,
    wrongDie: (face, need) => `على هذا النرد ${face}، وليس ${need}. جرّب طريقة أخرى.`,
    wrongSum: (making, need) => `${isolate(making)}، وليس ${need}. جرّب طريقة أخرى.`,
    lookAgain: (need) => `انظر مرة أخرى. هذه الرمية تعطي ${need}.`,
  },
  ending: {
    wins: (player) => `الفوز من ${whose('نصيب', player)}!`,
    share: (players) => `فوز مشترك: ${all(players)}!`,
    firstToCrossOff: (goal) => `أول من شطب ${goal}.`,
    firstToReach: (hour) => `أول من وصل إلى الساعة ${hour}.`,
    firstBack: (goal) => `أول من وصل إلى ${goal} وعاد إلى 1.`,
    numbersInRounds: (numbers, rounds) =>
      `تم شطب ${count(numbers, 'number', 'genitive')} في ${count(rounds, 'round', 'genitive')}.`,
    hoursInRounds: (hours, rounds) =>
      `تقدّمت القطعة ${count(hours, 'hour', 'accusative')} في ${count(rounds, 'round', 'genitive')}.`,
    numbersAtStop: (numbers) => `تم شطب ${count(numbers, 'number', 'genitive')} قبل توقف اللعب.`,
    hoursAtStop: (hours) => `تقدّمت القطعة ${count(hours, 'hour', 'accusative')} قبل توقف اللعب.`,
    stillNeeded: (player, need, way) =>
      `${did(player, 'كنت تحتاج إلى', 'كان المطلوب')} ${need}${way ? `، في طريق ${way === 'up' ? 'الذهاب' : 'العودة'}` : ''}.`,
    finished: (throws) => `اكتملت في ${count(throws, 'throw', 'genitive')}!`,
    timeUp: (score) => `انتهى الوقت: ${scored(score)}`,
    slowerGames: (percent, goal, stepRule) =>
      `${percent} من الألعاب حتى ${goal} تطول أكثر من هذه (${stepRule}).`,
    slowerOtherGames: (percent) => `${percent} من الألعاب بهذه القواعد تطول أكثر من هذه.`,
    allLuck: 'الأمر كله حظ. قد تكون اللعبة التالية لك.',
    newBest: 'هذه أفضل نتيجة لك حتى الآن.',
  },
  records: {
    onDevice: (tally) => `على هذا الجهاز: ${tallied(tally)}.`,
    underTheseRules: (tally) => `بهذه القواعد: ${tallied(tally)}.`,
    noneUnderTheseRules: 'لا ألعاب بهذه القواعد بعد.',
    underOtherRules: (tally) => `بقواعد أخرى: ${tallied(tally)}.`,
    noBest: 'لم تُسجَّل لك نتيجة بهذه القواعد بعد.',
    best: (score, dice) =>
      `أفضل نتيجة لك${{ random: '', chosen: ' بنرد مختار', real: ' بنرد حقيقي' }[dice]}: ${scored(score)}.`,
    stands: 'احتُسبت هذه اللعبة حين انتهت أول مرة، وتبقى تلك النتيجة.',
    hindsight: 'استُخدم التراجع مع تغيير في القواعد، لذلك لا تُحتسب هذه اللعبة.',
    uncounted: { chosen: 'الألعاب بنرد مختار لا تُحتسب.', real: 'الألعاب بنرد حقيقي لا تُحتسب.' },
    reset: 'امسح النتائج',
    restore: 'استعد النتائج',
    askReset: 'هل تمسح النتائج؟',
    confirmReset: 'امسحها',
    othersStay: 'ستبقى نتائج القواعد الأخرى.',
  },
  saves: {
    title: 'ألعاب لم تكتمل',
    withRealDice: (rules) => `${rules}، نرد حقيقي`,
    players: all,
    trial: 'هذه اللعبة للتجربة، ولا تُحفظ.',
    playInFull: 'العب لعبة كاملة بهذه الطريقة',
  },
  log: {
    title: 'سجل اللعبة',
    order: 'الأحدث أولًا.',
    empty: 'لم يحدث شيء بعد.',
    showLast: (events) => `أظهر آخر ${events} فقط`,
    showAll: (events) => `أظهر كل الأحداث (${formatNumber(events)})`,
  },
  odds: {
    perThrow: 'الاحتمال في كل رمية',
    number: 'العدد',
    ways: 'الطرق',
    chance: 'الاحتمال',
    title: 'الاحتمالات الآن',
    notYet: 'تظهر الاحتمالات حين نعرف من يبدأ.',
    exact: 'الاحتمال الدقيق للفوز من هنا.',
    sharedWin: 'الفوز المشترك يُقسم بالتساوي.',
    assumption: 'تفترض الاحتمالات ألّا يغفل أحد عن عدده.',
    over: 'انتهت اللعبة.',
    throwsLeft: (mean) => `من هنا إلى النهاية، تلزم في المتوسط ${count(mean, 'throw')}.`,
    outOfReach: (rounds) =>
      `بقيت ${count(rounds, 'round')}، ولا يمكن إكمال الساعة. لنرَ إلى أين تصل.`,
    finishing: (rounds, percent) => `بقيت ${count(rounds, 'round')}، واحتمال الإكمال ${percent}.`,
  },
  review: {
    title: 'كيف سارت اللعبة',
    whoseDice: 'رميات من؟',
    race: 'السباق',
    scores: (throws, scores) =>
      `الأعداد المنجزة بعد ${count(throws, 'throw', 'genitive')} للجميع: ${scores.map(({ player, made }) => `${who(player)} ${made}`).join('؛ ')}.`,
    waits: (player) => `${whose('انتظار', player)} لكل عدد`,
    longest: (throws, need, mean) =>
      `أطول انتظار ${count(throws, 'throw')} للعدد ${need}، ومتوسطه ${formatShort(mean)}.`,
    cutShort: (need) => `لم يكتمل انتظار العدد ${need}.`,
    noThrows: 'انتهت اللعبة قبل أي رمية.',
    totals: (player) => whose('مجاميع', player),
    axes: {
      throws: 'الرميات',
      hours: 'الساعات المقطوعة',
      made: 'الأعداد المشطوبة',
      need: 'العدد المطلوب',
    },
    series: { thisGame: 'هذه اللعبة', mean: 'المتوسط', thrown: 'مرات الظهور' },
    cheats: 'هل يغش الحاسوب؟',
    fair: 'لا. رميات الشاشة تُحدَّد قبل بدء اللعبة، ولا تتأثر بصاحب الدور ولا بما يحتاج إليه. قارن مجاميعه بمجاميعك: اللعبة الواحدة عيّنة صغيرة، فتوقّع ألّا ينتظم أي من الرسمين.',
  },
  settings: {
    title: 'اللاعبون والقواعد',
    readyMade: 'ألعاب جاهزة',
    presets: {
      standard: 'الأساسية',
      doubleStep: 'الخطوة المزدوجة',
      quick: 'سريعة حتى 6',
      young: 'وجه الساعة حتى 6',
      centennial: 'Centennial',
      solo: 'فردية',
    },
    more: 'خيارات أخرى',
    youngGame: 'معك طفل صغير؟ جرّب اللعبة بالنرد الكبير.',
    pace: 'السرعة',
    paces: { slow: 'بطيئة', steady: 'متوسطة', quick: 'سريعة' },
    length: (throws) => `نحو ${count(throws, 'throw', 'genitive')}`,
    time: (duration, seconds) => `${duration} بمعدل ${count(seconds, 'second', 'genitive')} للرمية`,
    cancel: 'إلغاء',
    start: 'ابدأ اللعبة',
    linkNote: 'يحمل الرابط هذه الإعدادات، ولا يحمل الأسماء أبدًا.',
  },
  seats: {
    title: 'اللاعبون',
    seat: (nth) => `المقعد ${nth}`,
    name: (nth) => `اسم اللاعب ${nth}`,
    kind: (nth) => `نوع اللاعب ${nth}`,
    kinds: { person: 'شخص', computer: 'حاسوب' },
    remove: (nth) => `احذف اللاعب ${nth}`,
    reads: 'سأقرأ النرد بنفسي',
    namedComputer: 'سترمي الشاشة عن هذا الحاسوب. اختر «شخص» إن كان يلعب معكم.',
    kept: 'بقية اللاعبين محفوظون. اختر لعبة أخرى في الأعلى لإعادتهم.',
    add: 'أضف لاعبًا',
    limits: (players, characters) =>
      `حتى ${count(players, 'player', 'genitive')}، ولا يزيد الاسم على ${count(characters, 'character', 'genitive')}.`,
  },
  link: {
    seats: `حرف لكل مقعد، وستة على الأكثر: ${ltr('p')} لشخص، و${ltr('r')} لمن يقرأ النرد بنفسه، و${ltr('c')} لحاسوب`,
    unseated: ({ min, max }) =>
      `تم تجاهل «${ltr('players')}» و«${ltr('computers')}» في الرابط: يجب أن يكون مجموعهما من ${min} إلى ${max}.`,
  },
};

export default words;
