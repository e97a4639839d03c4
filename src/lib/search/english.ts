import type { Language } from './language';

const listed = (words: string): string[] => words.trim().split(/\s+/);

const FILLER: ReadonlySet<string> = new Set(
  listed(`
    a about actually allowed also am an and any anyone anything are as at be because been being but
    by can could did do does doing for from get gets getting give go goes going gonna got had has
    have having he hello her here hers hi him his i id if ill im in into is isnt it its ive just
    kind let lets like may me might my of ok okay on or our ours please possible pls really shall she
    should so some someone something sort supposed tell than thanks that thats the their them then
    there theres these they thing this those to u us very want was we were will with would you your
    youre meant wat weve
  `),
);

const JOINING: ReadonlySet<string> = new Set(
  listed(`
    all cannot cant didnt doesnt dont each how many more much no not off only other out too up what whats when where which who
    why whys without wont
  `),
);

const EVERYDAY: readonly string[] = listed(`
  child dice game glossary good happen instead keep know make need number play take throw use
  way work
`);

const NUMBER_WORDS: readonly string[] = listed(`
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty
`);

const DIGITS = new Map(
  NUMBER_WORDS.flatMap((word, number): [string, string][] => [
    [word, `${number}`],
    [word === 'six' ? 'sixes' : `${word}s`, `${number}s`],
  ]),
);

const PHRASES: Language['phrases'] = [
  [/\bsnake eyes\b/g, 'double 1'],
  [/\bbox ?cars\b/g, 'double 6'],
  [/\b(?:2|both|pair of|double) (\d)s\b/g, 'double $1'],
  [/\b(\d+)s\b/g, '$1'],
  [/\b(\d) and (?:an? |another )?\1\b/g, 'double $1'],
  [/\b(takes?|taking|for) ages\b/g, '$1 long'],
  [/\b(?:made|thought|came) up (?:with )?(?:the|this|it)\b/g, 'invented'],
  [/\b(\d+) ?(?:(?:years?|yrs?) olds?|yo)\b|\baged? (\d+)\b/g, 'age age$1$2'],
  [/\bhow old is (?:it|this|the|round)\b/g, 'history'],
  [/\b1 after (?:another|the other)\b|\bin a row\b/g, 'in order'],
  [/\b(?:how|too|years?) old\b|\bold enough\b/g, 'age'],
  [/\b(?:year|yr|y) ?(\d)\b/g, 'year$1'],
  [/\bfirst grade/g, 'grade 1'],
  [/\bsecond grade/g, 'grade 2'],
  [/\bwhat (?:does|do) (.+) mean$|\bmeaning of (.+)/g, '$1$2 glossary'],
  [/\b(?:cant|cannot|can not|dont|doesnt) read\b|\b(?:no|non|without|pre) read\w*/g, 'nonreader'],
  [/\bgrade (\d)\b|\b(\d)(?:st|nd|rd|th) grade\b/g, 'grade$1$2'],
  [/\b(?:key stage|ks) ?(\d)\b/g, 'ks$1'],
  [/\bmissing (?:number|addend)s?\b/g, 'addend'],
  [/\bread(?:s|ing)? (?:\w+ ){0,2}(?:out|aloud)\b/g, 'read aloud'],
  [/\bjoin in\b/g, 'playing'],
  [/\bgames like\b/g, 'similar games'],
  [/\b(\d+) of us\b/g, '$1 players'],
  [/\b(\d+)(min|player)/g, '$1 $2'],
  [/\bhalf (?:an )?hour\b/g, '30 minutes'],
  [/\bquarter of an hour\b/g, '15 minutes'],
  [/\b(another|extra|second|free|my|your|their|his|her|whose|miss a|each) go(?:es)?\b/g, '$1 turn'],
  [/\bmany go(?:es)?\b/g, 'many turns'],
  [/\b(\d+) (?:too|as well|also)$/g, '$1 next number too'],
  [/\b(?:go|goes|turn) again\b/g, 'another turn'],
  [/\b(?:go|goes|going|went|plays?|throws?|rolls?) (?:first|1st)\b/g, 'starts'],
  [/\b(?:go|goes|going|move|moves|sent) back(?:wards?)?\b/g, 'backwards'],
  [/\b(?:by|on) (?:my|your|him|her|their|its) ?(?:self|own)\b|\b1 (?:player|person)\b/g, 'solo'],
  [/\bsingle player\b/g, 'solo'],
  [/\btak(?:e|ing) (?:it |that )?back\b/g, 'undo'],
  [/\b(?:second|2nd|more) (roll|throw|chance|try)\b/g, 'another $1'],
  [/\b(?:down to|game of|pure|just|only) chance\b/g, 'luck'],
  [/\btak(?:e|es|ing) (?:\w+ ){0,2}away\b/g, 'subtract'],
  [/\b(?:cross|tick|mark|check|scratch)(?:e[sd]|s|ing)? (?:\w+ )?(?:off|out)\b/g, 'cross'],
  [/\b(?:cant|cannot|doesnt|dont|wont|not) (?:load|open)\w*/g, 'blocked'],
  [
    /\b(?:more|most|high|higher) (?:able|ability|attain\w+)\b|\b(?:early|fast) finishers?\b/g,
    'stretch',
  ],
  [/\b(?:less|low|lower) (?:able|ability|attain\w+)\b|\bspecial needs\b/g, 'support'],
  [/\broll on\b/g, 'rollon'],
  [/\b(work|white|smart|score) (sheet|board)/g, '$1$2'],
  [/\b(?:wi fi|off line)\b/g, 'offline'],
  [/\b(?:log|sign) ?(?:in|up)\b/g, 'account'],
  [/\bd(\d+)\b/g, '$1 sided dice'],
  // The game's name is in every other question, and tells none from another.
  [/(?!^)\ba?round the clock\b|^a?round the clock(?= )/g, 'game'],
];

const SAME_IDEA: Language['sameIdea'] = `
  throw threw thrown roll toss chuck shake
  die dice
  total sum altogether
  add addition plus combine together
  subtract subtraction minus multiply multiplication divide
  child children kid toddler infant son daughter youngster preschooler grandchild grandson granddaughter grandkid boy girl niece nephew
  pupil student learner
  player people person friend opponent brother sister
  adult grown parent mum mom dad family grandparent grandma grandad grandpa granny carer
  maths math mathematics numeracy arithmetic
  rule instructions directions explain
  variant variation version alternative twist mode
  odds chance probability likely likelihood percent percentage often
  cheat rigged unfair fixed biased
  fall fell fallen drop floor carpet sofa
  tilted cocked wonky crooked leaning edge angle slanted
  tie draw drew level
  win won winner beat victory
  finish end ending complete
  lose lost loser losing
  start begin began beginning starter
  another extra again bonus reroll rethrow
  order sequence consecutive
  skip jump
  save bank store remember
  miss fail
  overlook forget forgot notice spot
  penalty punish forfeit
  short shorter shortest shorten quick quicker quickest fast faster fastest speed
  long longer length duration forever slow drag
  minute min mins hour
  hard harder hardest difficult challenge tricky rare rarest
  easy easier easiest simple simpler simplest simplify
  common commonest frequent
  strategy tactic trick skill tip advice
  luck lucky random
  mean average typical usually
  solo alone solitaire singleplayer
  computer cpu bot ai robot machine
  kit equipment materials supplies
  aim goal object objective point purpose idea
  history origin originate invent inventor traditional
  print printable printout pdf paper photocopy handout
  sheet worksheet
  score scoring scoresheet scorecard
  projector whiteboard smartboard iwb
  clicker remote presenter pointer
  teach teacher taught lesson
  class classroom school
  curriculum standards syllabus ccss
  reception kindergarten eyfs nursery preschool prek kinder
  bonds partners complements
  practise practice drill revise
  offline internet wifi connection network signal
  free cost price pay subscription
  privacy private data gdpr coppa cookies personal
  erase delete wipe remove reset clear
  account login password register
  phone tablet ipad iphone android mobile chromebook laptop kindle device
  app install download
  undo mistake accident wrong
  argument argue dispute disagree referee
  upset cry cries frustrated tantrum sad angry meltdown sulk tears
  bored boring dull
  stuck waiting wait
  due overdue
  simulator simulate simulation
  grid table chart graph diagram histogram
  language translate translation
  speak speech aloud voice sound audio mute silent noise
  big bigger biggest large larger largest high higher highest
  small smaller smallest little young younger youngest
  colour color
  maximum max most limit
  loaded weighted
  glossary define definition
  eliminate elimination knockout
  overshoot exceed bust
  block sabotage attack
  exact precise
  activity exercise task
  fun exciting interesting lively
  gamble bet money
  choose pick select choice
  teenager teen secondary
  single individual separate separately
  pool collect gather merge
  rename name
  show display view
  real normal ordinary physical
  same identical matching
  support differentiate differentiation scaffold struggle sen
  stretch extension extend gifted
  misconception misunderstand confuse error
  assess assessment test quiz
  progress track monitor
  shaky weak
  resume continue unfinished pause
  copy copyright licence license permission
  filter firewall unblock whitelist allowlist technician
  spreadsheet excel csv
  pip dot
  team group
  plenary exit
  site website
  advert ad advertising
  answer solution
  outcome combination possibility
`
  .trim()
  .split('\n')
  .map(listed);

/** "tries" and "tried" give "tri", as "try" does; "winning" gives "win", but "adding" keeps "add". */
const rootOf = (word: string): string =>
  word
    .replace(/^(.{2,}[^s])s$/, '$1')
    .replace(/^(.{3,}?)(?:ed|ing|ly)$/, '$1')
    .replace(/^(.{2,}([bdgmnpt]))\2$/, '$1')
    .replace(/^(.{3,})e$/, '$1')
    .replace(/y$/, 'i');

const NEED = 'need(?:s|ed|ing)? (?:an? |the )?(?<need>\\d+)';
const DICE = '(?:threw|rolled) (?:a )?(?<first>\\d) (?:and )?(?:a )?(?<second>\\d)';
const THEN = ' (?:(?:and|but|when|i|we|you|he|she|they) )*';
/** Any other word could change the last number's meaning: "and a 5", "more", "times". */
const END = '(?:$| (?:is|was|do|does|did|can|what|so|i|we|you|he|she|they|my)\\b)';

const STATEMENTS = [NEED + THEN + DICE, DICE + THEN + NEED].map(
  (statement) => new RegExp(`\\b${statement}${END}`),
);
const DENIAL = /\b(?:dont|doesnt|didnt|not|never|longer) (?:need|threw|rolled)/;

const statedThrow: Language['statedThrow'] = (typed) => {
  const text = typed.replace(/\bdouble (\d)s?\b|\b2 (\d)s\b/g, '$1$2 $1$2');
  const stated = STATEMENTS.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  if (!stated || DENIAL.test(text)) return undefined;
  return { need: Number(stated.need), dice: [stated.first, stated.second].map(Number) };
};

const PLAYERS = /\b(\d+) (?:players?|people)\b/;
const MINUTES = /\b([1-9]\d?) min(?:ute)?s?\b/;
/** Any other word could change the numbers: "2 adults and", "an hour and", "each". */
const HARMLESS =
  /\b(?:a|and|are|can|fits?|for|game|got|have|in|only|play|there|to|we|what|which|with)\b/g;

const statedPlan: Language['statedPlan'] = (text) => {
  const [players, minutes] = [PLAYERS, MINUTES].map((pattern) => Number(pattern.exec(text)?.[1]));
  const rest = text.replace(PLAYERS, '').replace(MINUTES, '').replace(HARMLESS, '').trim();
  return !rest && players && minutes ? { players, minutes } : undefined;
};

export const ENGLISH: Language = {
  code: 'en',
  filler: FILLER,
  joining: JOINING,
  everyday: EVERYDAY,
  digits: DIGITS,
  phrases: PHRASES,
  sameIdea: SAME_IDEA,
  rootOf,
  statedThrow,
  statedPlan,
};
