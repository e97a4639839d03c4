/**
 * Other ways of asking what a page or section answers, parted by "|" or a new line. Search matches
 * them and never shows them. Words that always mean the same belong in `lib/search/english.ts`.
 */
export const ALSO_ASKED: Readonly<Record<string, string>> = {
  '/play/': `play now | start a new game | play against the computer | two players on one phone
    play online with no dice | we have no dice | virtual dice roller | lost our dice
    play on screen | roll the dice for me`,
  '/play/#ways-to-play': `undo a throw | tapped by mistake | use our own real dice | keep score
    change names | add a player | is my game saved | continue a game later | settings
    make the computer slower or faster | change the speed
    use real dice instead of the screen | multiplayer with friends | restart the game
    resume where we left off | go back after a mistake
    the dice on screen are too fast | computer opponent | hints | I closed the tab or browser`,
  '/practise/': `practice sums | addition practice for my child | number bonds game | homework
    maths facts to 20 | a child on their own | does my child need to read
    fluency | learn sums by heart | is it timed
    help my child with adding at home | quick recall`,
  '/teach/#without-the-internet': `USB or memory stick | one file to download | the site is blocked | no wifi at school`,
  '/teach/class/': `which sums does my class know | track pupil progress | see my child's results
    assessment | add or import a class list | remove a pupil | set up a class | register | export or back up results | backup
    who needs help | report for parents | which children are behind | gaps | intervention group`,
  '/teach/mine/': `make my own lesson | edit, change or adapt a lesson plan | use my own sums | lesson editor
    send a lesson to a colleague`,
  '/teach/class/#what-the-marks-mean':
    'what does shaky mean | known or getting there | colours on the map',
  '/teach/class/#a-week-with-shared-tablets': `share six iPads | merge results from tablets
    move results to another device | child tapped the wrong number`,
  '/rules/':
    'instructions | how to play | how do I play | what are the rules | how does the game work',
  '/rules/#kit-and-aim': `what do we need to play | how many dice | what is the aim of the game
    do we need a board or counters | set up
    do we share the dice or have our own | pen and paper`,
  '/rules/#the-eight-steps': `what do I do on my turn | which number do you start on
    which way does play pass | what counts as a hit | rules step by step
    what happens when I throw my number | do we take turns or throw at the same time | can I pass
    clockwise or to the left | whose turn is next`,
  '/rules/#making-1-to-6': `ways to make 2, 3, 4, 5 or 6 | which throws count for the low numbers
    how do I get a 2 | how do I get a 3, 4, 5 or 6`,
  '/rules/#making-7-to-12': `how do you get a 7 | ways to make 8, 9, 10 or 11
    numbers above 6 | what happens after 6 | higher than a die goes`,
  '/rules/#one-number-only': `both my numbers came up | I threw my number and the next one
    I need 2 and threw 2 and 3 | I need 5 and threw 5 and 6`,
  '/rules/#on-both-dice': 'same number on both dice | does a double count twice',
  '/rules/#total-up-to-6': 'can I add for the small numbers | does the total count below 7',
  '/rules/#high-die': `does it have to be exact | total is too high | I threw more than I need
    the total is more than my number | overshoot my number | can you go over or bust | is close enough
    does a bigger number count | need 7 or more and one die shows a 6`,
  '/rules/#no-banking': `save a throw for later | I threw a 12 too early | carry a number over
    use an earlier throw | I threw a 12 on my first turn | can someone else use my throw
    can the next player use the same throw | keep a number that I am not on yet`,
  '/rules/#mid-round': `does everyone get the same number of turns | last turn | equal turns
    two players finish together | carry on for second place
    does the other player get a last go | right of reply | can two people win | joint winners`,
  '/rules/#cocked-die': `dice fell on the floor | die rolled off the table | not flat | cocked die
    dice landed on top of each other | knocked the dice | do I throw one or both again
    a die went under something | bad throw
    stuck against something | when do you throw again | one die fell
    hit something | bounced out of the box or tray`,
  '/rules/#the-double-step': 'what is the double step | house rule for two numbers in one throw',
  '/rules/#adding-too-soon': `do I have to use the total | can I use just one die
    does a single die count | must I use both dice | use the dice separately
    my number is on one die but the total is not | does the other die matter`,
  '/rules/#counting-a-die-twice': 'use the same die twice | reuse a die | double 1 at the start',
  '/rules/#skipping-ahead': `can I skip a number | I threw a number I do not need yet
    can I miss one out and come back to it | stuck, so can I move on`,
  '/rules/#two-from-a-total': 'count the die and the total | do I get the total too',
  '/rules/#overdue': `is a six due | more likely after many misses | gambler’s fallacy
    no six for a long time`,
  '/examples/': 'show me an example turn | sample game',
  '/examples/#settle-an-argument': `referee | does this throw count | is it a hit | who is right
    check a throw | I need a number and threw something else`,
  '/examples/#check-yourself': 'quiz | test me on the rules',
  '/faq/': 'help | FAQ | common questions',
  '/faq/#how-do-you-play-round-the-clock': 'what is this game | quick rules | summary in short',
  '/faq/#how-do-you-win': `who wins | when does the game end | what if it is a tie | can it be a draw
    what do I need to finish | what happens after 12
    do you need exactly 12 | first to 12 | how do you score | are there points`,
  '/faq/#can-you-add-the-dice-together': `can you subtract | can I multiply or times them
    do I add or use one die | do both dice count | the difference between the dice
    either die or the total | split the dice | put the digits together
    do I have to use both dice | the total or the single dice`,
  '/faq/#how-do-you-throw-a-1-with-two-dice': `how do you get a 1 | cannot make 1 | the first number
    chance of a 1
    the lowest total is 2 | do I need a 1 to start`,
  '/faq/#can-one-throw-count-for-two-numbers': `two numbers in one go | cross off both
    more than one number a turn | do I get the next number too | count each die and the total as well
    can I have both numbers | move on two at once | I need 3 and threw 3 and 1, so do I get 4 too`,
  '/faq/#does-the-order-matter': `do the numbers have to be in order | any order | out of order
    does it matter which die is which | which way round the dice are
    cross numbers off in a random order | play backwards from 12 | must we start at 1 and go up`,
  '/faq/#do-you-get-another-go': `throw again after a hit | extra turn | keep throwing until I miss
    how many throws a turn | when is my turn over | when do I pass the dice | how many tries
    when do you stop throwing | do I carry on if I get my number | throw twice`,
  '/faq/#what-if-i-throw-a-double': `what if I threw two sixes | double 2, 3, 4 or 5 | do doubles do anything
    another turn for a double | both dice the same | matching dice | double 1 | a pair`,
  '/faq/#what-happens-if-i-miss': `I did not get my number | is there a penalty | do you go back
    do I start again | can you be knocked out | forgot to cross off my number | overlooked a hit
    can you be eliminated | lose a life | lose my place | miss a turn`,
  '/faq/#who-goes-first': `who starts | is it better to go first | is going first an advantage | is it fair to go second
    does the youngest start | turn order | tie for the first throw
    does the first player win more | is the game fair`,
  '/faq/#is-it-suitable-for-children': `what age | age range | how old do you have to be | kids
    can a 3 year old play | 4 year old | 5 year old | 6 year old | 7 year old | too young | for adults
    what do children need to know | minimum age | 9 or 10 year old | grandparents
    good for teenagers | the whole family | mixed ages | recommended age | elderly players`,
  '/faq/#how-long-does-a-game-last': `how long does it take | how many minutes | playing time
    how many throws in a game | how many turns does it take`,
  '/faq/#how-can-we-make-it-shorter': `it takes too long | speed it up | a quick game | finish sooner
    we are bored | the game never ends | it drags on | short of time before bed
    shorter game | quickest way to play | end early | make it last less time`,
  '/faq/#how-many-can-play': `how many players | how many children can play | number of players | can 2 people play | 3 players
    5 players | 6 players | 8 players | a big group or party | fewest and most players
    a family of 4 | too many players`,
  '/faq/#is-there-any-strategy': `luck or skill | how to win more often | get better at it
    can you block or stop other players | are there any choices | is it gambling`,
  '/faq/#which-number-is-easiest-to-throw': `most likely number | most common total | hardest number
    least likely number | why is 7 the most common | why is 6 easier than 7`,
  '/faq/#why-does-the-12-take-so-long': `double six | chance of a double six | odds of a 12
    stuck on 12 | how do you get 12 | why is the last number so hard
    I cannot get the 12 | cannot get past the last number`,
  '/faq/#does-the-computer-cheat': `are the dice fair | are the dice really random
    the computer always wins | why do I keep losing
    the computer is too lucky | can I beat it`,
  '/faq/#is-it-free-and-does-it-work-offline': `how much does it cost | is there an app | no wifi
    do I need an account | does it work on a phone or tablet | adverts | ads
    which browsers | old iPad | add to home screen | play in the car or on a plane | on holiday`,
  '/odds/': 'probability | what are the chances | the maths behind the game | statistics',
  '/odds/#it-all-comes-from-36-throws': `how many combinations | how many outcomes | why 36 and not 21
    sample space | is 1 and 2 the same as 2 and 1 | why are the dice different colours
    is 3 and 4 different from 4 and 3`,
  '/odds/#why-11-and-not-12': 'chance of at least one six | why 11 out of 36 | chance of a face',
  '/odds/#the-two-halves-of-the-clock': 'why does it get harder after 6 | dice pyramid',
  '/odds/#the-chance-and-wait-for-each-number': `odds of each number | probability table
    chance of throwing a 7 | chance of a 2, 3, 4, 5, 6, 8, 9, 10 or 11
    how likely is each number`,
  '/odds/#where-the-throws-go': 'expected number of throws | average throws to finish | throws',
  '/odds/#the-wait-for-the-12': 'how many throws to get a double six | is the 12 due',
  '/odds/#how-a-two-player-finish-really-goes': `can I catch up | does the leader win | I am behind
    my chance of winning`,
  '/explore/': `explorer | all the combinations | every outcome | sample space diagram
    all the ways that two dice can land`,
  '/simulate/': `simulator | run thousands of games | histogram of waits
    is the game fair for every seat`,
  '/variants/#three-throws': `three tries each turn | more throws a turn`,
  '/variants/': `other ways to play | house rules | make it more fun | different versions
    new twists | something different`,
  '/variants/#half-the-clock': `easier game for little ones | only go up to 6 | just play to 6 | five-minute game
    a simple version for toddlers or beginners`,
  '/variants/#to-nine': 'stop at 9 | only go up to 9 or 10',
  '/variants/#to-eleven': 'skip the 12 | play without the 12 | stop at 11',
  '/variants/#fixed-rounds':
    'time limit | limit the turns | tie | draw | who wins if we stop early',
  '/variants/#roll-on': 'another go after a hit | keep throwing',
  '/variants/#clock-face': 'telling the time | learn the hours | o’clock | move a counter',
  '/variants/#solo': 'play alone | can I play by myself | one player | personal best | high score',
  '/variants/#which-game-fits-our-time': `planner | plan a game | 4 players 10 minutes
    we only have 5, 15, 20 or 30 minutes | how much time for our players`,
  '/centennial/': 'three dice game | play with 3 dice | Martinetti | Ohio | up and back down',
  '/centennial/#how-to-play': 'Centennial rules | how do you play Centennial',
  '/centennial/#runs': 'reuse the dice in Centennial | more than one number with three dice',
  '/centennial/#claims': 'steal a number | claim a number my opponent missed',
  '/centennial/#why-it-takes-a-third-of-the-throws': 'Centennial odds | how long is Centennial',
  '/faq/#can-we-play-with-three-dice-or-other-dice': `we only have one die | play with 1 die
    can I use 3 dice | different dice | more dice | a spinner, cards or dominoes`,
  '/what-if/': `other dice | 4, 8, 10 or 12 sided dice | loaded dice | make my own dice | Sicherman
    dice numbered 0 to 9 | go up to 20 | a bigger clock`,
  '/teach/ages-8-11/': `key stage 2 | year 4 | year 5 | year 6 | grade 3 | grade 4 | grade 5
    juniors | investigation
    lesson for 8 year olds | lesson for 9 year olds | lesson for 10 year olds`,
  '/print/rules/': 'rules to print | PDF of the rules',
  '/tips/#with-young-children': `make it easier for my child | my child cannot add yet | cannot count
    keep a toddler interested | help for parents
    a head start for the youngest | short attention span
    brothers and sisters of different ages | my child gets bored`,
  '/tips/#finding-the-maths-in-it': `what does it teach | is it educational | good for learning to add | what will my child learn
    what maths skills does it develop | benefits | questions to ask my child`,
  '/tips/#when-the-12-will-not-come': `my child is upset | hates losing | stuck on 12 | gives up
    a sore loser | nobody can finish | frustrated with waiting`,
  '/tips/#when-it-gets-too-easy': 'make it harder | for older children | what to play next',
  '/history/': `who invented it | where is it from | history | when was it invented
    is it an old game | which country`,
  '/history/#what-is-not-known': 'why is it called that | where the name comes from',
  '/history/#craps-chicago-and-shut-the-box': 'similar games | other dice games like this',
  '/glossary/#throw': 'roll | what does throw mean',
  '/glossary/#total': 'sum | what does total mean',
  '/about/#a-note-for-school-it': `blocked by the school filter | embed in our website | host it ourselves
    Google Classroom, Moodle, Teams or Seesaw`,
  '/about/#how-the-figures-are-worked-out':
    'how are the odds calculated | are the figures accurate',
  '/about/': 'who made this site | contact',
  '/about/#rules-and-conventions': 'are these the official rules | we play it differently',
  '/about/#privacy': `is it safe for children | what is stored | delete my saved games | reset my record
    do you collect information | where are pupils’ names kept
    is anything sent or shared | clear my history`,
  '/about/#copying': `may I photocopy the sheets | copy them for my class | share with colleagues | open source
    can I sell, adapt or republish it`,
  '/classroom/': `projector | whiteboard | big screen | whole class game | team race | play in teams
    30 children | lesson starter | mental maths warm-up | team names`,
  '/teach/': `maths | lesson plans | for teachers | use it in class | teaching resources
    which lesson for my class | supply or cover lesson | home education`,
  '/teach/#good-to-know': `clicker | presentation remote | keyboard shortcuts | full screen | read aloud | turn sound off
    choose the dice | blank the screen
    pick what the dice land on | go back a step | end the race early
    does it read the questions out | how does classroom mode work`,
  '/teach/ages-4-6/': `reception lesson | reception maths activity | early years | counting dots | subitising | subitizing
    children who cannot read
    lesson for 4 year olds | lesson for 5 year olds`,
  '/teach/week/': `year 1 lessons | grade 1 | key stage 1 | a week of planning | unit of work
    teach addition within 20 | adding to 20 | number facts
    activities for first grade
    lessons for 6 year olds`,
  '/teach/week/#curriculum-links':
    'national curriculum | Common Core standards | learning objectives',
  '/teach/week/#before-you-start': `what to prepare | resources for the lessons
    what do I need for the lesson`,
  '/teach/week/see-it/': `subitising year 1 | subitizing | dot cards | dot talk | number talk
    quick images | flash cards | ten frame flash`,
  '/teach/week/parts-and-whole/': `part whole model | part part whole | cherry diagram
    number bonds to 5 | composition of number | decomposing numbers | partitioning`,
  '/teach/week/count-all/': `counting all | writing number sentences | writing equations
    plus and equals signs | introduce addition`,
  '/teach/week/either-order/':
    'commutative property | commutativity | turnaround facts | flip facts | switcheroo',
  '/teach/week/stories/': `word problems | story problems | addition stories | maths stories
    first then now | problem solving | augmentation and aggregation | join problems`,
  '/teach/week/missing-parts/': `missing addend | unknown addend | missing number lesson
    start unknown | change unknown | empty box problems`,
  '/teach/week/fact-families/': `fact family | related facts | number families | fact triangles
    inverse operations | teach subtraction | link addition and subtraction
    meaning of the equals sign`,
  '/teach/week/three-dice/': 'three addends | adding three numbers | associative property',
  '/teach/week/games-round-the-clock/': `telling the time | teach o'clock | time to the hour
    analogue clock | analog clock | hour hand and minute hand`,
  '/teach/week/counting-on/': `teach counting on | number line | child counts every dot | add without fingers
    count on from the bigger number`,
  '/teach/week/doubles/': 'teach doubles | near doubles | doubles plus one',
  '/teach/week/partners/': 'number bonds to 10 | pairs that make 10 | friends of ten | ten frame',
  '/teach/week/bridging/': 'make ten strategy | crossing ten | adding past 10 | 8 + 5',
  '/teach/week/games-day/': 'assessment | end of week test | Friday',
  '/print/family/': `letter for parents | send home | home learning | QR code | other languages | EAL
    translation | Spanish | español | French | français | Polish | polski | Portuguese | português
    Arabic | العربية | newsletter | parents who do not speak English`,
  '/teach/ages-6-8/': `year 2 lesson | grade 2 | key stage 1 | one addition lesson | year 3
    lesson for 7 year olds`,
  '/teach/ages-6-8/#watch-for': 'common misconceptions in addition | mistakes that pupils make',
  '/teach/ages-6-8/#support-and-stretch': `differentiation | mixed ability | pupils who struggle
    SEND pupils | dyscalculia`,
  '/teach/ages-11-13/#watch-for': 'common misconceptions in probability',
  '/teach/ages-11-13/': `probability lesson | key stage 3 | year 7 | year 8 | year 9 | grade 7
    secondary or middle school
    lesson for 11 year olds | lesson for 12 year olds | lesson for 13 year olds`,
  '/print/': `print | things to print | download a PDF
    a class set | paper size | A4 or US Letter | black and white`,
  '/print/score-sheet/': 'keep score on paper | print a score card',
  '/print/clock-12/': `print a game board | clock template | colouring sheet`,
  '/print/worksheet/': `worksheet | homework | print some sums
    number bonds or doubles worksheet | easier or harder sheets | missing number problems
    word problems worksheet | number stories worksheet | fact family worksheet`,
  '/print/tally/': 'tally chart | recording sheet | frequency table',
  '/print/answers/': 'answer key | mark scheme',
  '/experiment/#mystery-die': `is this die fair or loaded | spot a biased die`,
  '/experiment/#class-results': `enter, paste or upload our class results | pool our tallies | spreadsheet or CSV
    collect everyone’s throws`,
  '/experiment/': `dice experiment | relative and expected frequency | throw a million times
    experimental against theoretical probability | law of large numbers | bar chart of the totals`,
};
