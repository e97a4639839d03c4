const listed = (words: string): string[] => words.trim().split(/\s+/);

/** Words that say nothing about the subject. */
export const FILLER: ReadonlySet<string> = new Set(
  listed(`
    a about actually allowed also am an and any anyone anything are as at be because been being but
    by can could did do does doing for from get gets getting give go goes going gonna got had has
    have having he hello her here hers hi him his i id if ill im in into is isnt it its ive just
    kind let lets like may me might my of ok okay on or our ours please possible pls really shall she
    should so some someone something sort supposed tell than thanks that thats the their them then
    there theres these they thing this those to u us very want was we were will with would you your
    youre
  `),
);

/** Words that mean something only beside another: "how long", "who starts", "no dice". */
export const JOINING: ReadonlySet<string> = new Set(
  listed(`
    all cannot cant didnt doesnt dont each how many more much no not off only other out too up what whats when where which who
    why without wont
  `),
);

/** Words that come up in passing in any question about this game, and so count for less. */
export const EVERYDAY: readonly string[] = listed(`
  child dice game happen keep make need number play take throw use
`);

export const NUMBER_WORDS: readonly string[] = listed(`
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty
`);

/** Set phrases, and the words to read them as. Number words are already digits. */
export const PHRASES: readonly (readonly [RegExp, string])[] = [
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
  [/\b(\d+) of us\b/g, '$1 players'],
  [/\b(\d+)(min|player)/g, '$1 $2'],
  [/\bhalf (?:an )?hour\b/g, '30 minutes'],
  [/\bquarter of an hour\b/g, '15 minutes'],
  [/\b(another|extra|second|free|my|your|their|his|her|whose|miss a|each) go(?:es)?\b/g, '$1 turn'],
  [/\b(?:go|goes|turn) again\b/g, 'another turn'],
  [/\b(?:go|goes|going|went|plays?|throws?|rolls?) (?:first|1st)\b/g, 'starts'],
  [/\b(?:go|goes|going|move|moves|sent) back(?:wards?)?\b/g, 'backwards'],
  [/\b(?:by|on) (?:my|your|him|her|their|its) ?(?:self|own)\b|\b1 (?:player|person)\b/g, 'solo'],
  [/\btak(?:e|es|ing) (?:\w+ ){0,2}away\b/g, 'subtract'],
  [/\b(?:cross|tick|mark|check|scratch)(?:e[sd]|s|ing)? (?:\w+ )?(?:off|out)\b/g, 'cross'],
  [/\broll on\b/g, 'rollon'],
  [/\b(work|white|smart|score) (sheet|board)/g, '$1$2'],
  [/\b(?:wi fi|off line)\b/g, 'offline'],
  [/\b(?:log|sign) ?(?:in|up)\b/g, 'account'],
  [/\bd(\d+)\b/g, '$1 sided dice'],
  // The game's name is in every other question, and tells none from another.
  [/(?!^)\ba?round the clock\b|^a?round the clock(?= )/g, 'game'],
];

/** Each line is one idea, in the words that people and this site use for it. */
export const SAME_IDEA: readonly (readonly string[])[] = `
  throw threw thrown roll toss chuck shake
  die dice
  total sum altogether
  add addition plus combine together
  subtract subtraction minus multiply multiplication divide
  child children kid toddler infant son daughter youngster preschooler grandchild grandson granddaughter
  pupil student learner
  player people person friend opponent
  adult grown parent mum mom dad family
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
  save bank store
  miss fail
  overlook forget forgot notice spot
  penalty punish forfeit
  short shorter shorten quick quicker fast faster speed
  long longer length duration forever slow drag
  minute min mins hour
  hard harder hardest difficult challenge tricky rare rarest
  easy easier easiest simple simpler
  common commonest frequent
  strategy tactic trick skill tip advice
  luck lucky random
  mean average typical usually
  solo alone solitaire singleplayer
  computer cpu bot ai robot machine
  kit equipment materials supplies
  aim goal object objective point purpose
  history origin originate invent inventor traditional
  print printable printout pdf paper photocopy handout
  sheet worksheet
  score scoring scoresheet scorecard
  projector whiteboard smartboard iwb
  clicker remote presenter
  teach teacher taught lesson
  class classroom school
  curriculum standards syllabus
  reception kindergarten eyfs nursery preschool
  bonds partners complements
  practise practice drill revise
  offline internet wifi connection network
  free cost price pay subscription
  privacy data gdpr cookies tracking
  erase delete wipe remove reset clear
  account login password register
  phone tablet ipad iphone android mobile chromebook device
  app install download
  undo mistake accident wrong
  argument dispute disagree referee
  upset cry cries frustrated tantrum sad angry
  bored boring dull
  stuck waiting wait
  due overdue
  simulator simulate simulation
  grid table chart
  language translate translation
  speak speech aloud voice sound audio mute
  big bigger large larger high higher
  small smaller little young younger
  colour color
  maximum max most limit
  loaded weighted
  glossary define definition
  eliminate elimination knockout
  block sabotage attack
  exact precise
  activity exercise task
  fun exciting interesting lively
  gamble bet money
  real normal ordinary physical
  same identical matching
`
  .trim()
  .split('\n')
  .map(listed);
