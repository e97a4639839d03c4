import { nThrows, nThrowsLocative, nWays } from '../grammar';

// The means arrive as text, and all but the 12's are decimals, which take "rzutu".
const words: Pages['odds'] = (f) => ({
  title: 'Szanse i prawdopodobieństwo',
  heading: 'Szanse',
  description:
    'Dokładna szansa na każdą liczbę w Round the Clock. Ile trwa gra, dlaczego na 12 tak długo się czeka i kto naprawdę wygrywa.',
  opening:
    'Dlaczego pierwsza połowa zegara mija w mig i dlaczego każdy pamięta dwunastkę. Albo [przejdź do tabeli](/odds/#the-chance-and-wait-for-each-number).',
  squares: {
    title: 'Na początek: 36 rzutów',
    text: [
      `Niebieska kostka może upaść na sześć sposobów. Przy każdym z nich żółta też ma ich sześć. To daje ${nThrows(f.outcomes)}, a każdy jest dokładnie tak samo prawdopodobny.`,
      `W tej grze każde pytanie o szansę sprowadza się więc do liczenia: ile z ${f.outcomes} rzutów pasuje?`,
    ],
  },
  white: {
    title: 'Pomaluj je na biało',
    text: [
      '[1,2] i [2,1] dają tę samą sumę, ale to dwa rzuty, a nie jeden. Na dwóch białych kostkach nie widać różnicy, ale ona wciąż tam jest.',
      'Dublet nie ma bliźniaka. Zamień miejscami kostki w [1,1], a nic się nie zmieni.',
    ],
  },
  ones: {
    title: 'Na początku szukasz jedynki',
    why: 'Dlaczego 11, a nie 12',
    text: [
      'Sześć rzutów ma niebieską jedynkę, a sześć żółtą. Wydaje się, że razem jest ich dwanaście.',
      `Ale [1,1] jest na obu listach, a to tylko jeden rzut. Policz go raz, a wyjdzie **${nThrows(f.waysOnADie)}** na ${f.outcomes}, czyli szansa ${f.chanceOf1}. Tak samo jest z każdą inną ścianką.`,
    ],
  },
  cliff: {
    title: 'Dwie połowy zegara',
    setup: 'Twoja liczba może wypaść na kostce albo być sumą.',
    text: [
      `Od 1 do 6 trafiasz i kostką, i sumą. Kostka daje zawsze ${nThrows(f.waysOnADie)}, a im większa liczba, tym częściej bywa sumą. Dwójka zyskuje ${nThrows(f.totalsOf2)}, trójka ${f.totalsOf3}, a szóstka ${f.totalsOf6}. Gra robi się więc coraz łatwiejsza, a **najłatwiejszą liczbą jest 6**: ma ${nThrows(f.waysTo6)}.`,
      'Potem jest urwisko. Na żadnej kostce nie ma siódemki, więc zostaje sama suma. Strona [36 rzutów](/explore/) objaśnia każde pole, dla dowolnej liczby.',
    ],
  },
  pyramid: {
    title: 'Niech spadną',
    text: [
      'Ułóż rzuty w słupki według sum, a powstanie piramida. Druga połowa zegara to zejście po jej drugim zboczu.',
      `Siódemkę można wyrzucić na ${nWays(f.waysTo7)}. Każda następna liczba ma o jeden sposób mniej, aż dla 12 zostaje tylko [6,6].`,
    ],
  },
  wait: {
    title: 'Oczekiwanie na 12',
    text: [
      `Pasują tylko dwie szóstki, więc przy obu zasadach czeka się średnio ${f.meanWait} rzutów. Większości idzie szybciej: połowa trafia najpóźniej w ${f.medianWait}.\u00a0rzucie.`,
      `Średnią podnoszą nieliczni pechowcy. Po 50 rzutach wciąż czeka ${f.waitingAfter50} graczy, a po 100 rzutach jeszcze ${f.waitingAfter100}.`,
    ],
    stillWaiting: (throws) => `czeka po ${nThrowsLocative(throws)}`,
    further:
      '[Pełny symulator](/simulate/) robi tysiące prób i przyjmuje też wyniki z twoich kostek.',
  },
  due: {
    title: 'Czy już pora na 12?',
    text: [
      `**Pudła nie przybliżają dwunastki**. Kostki nie mają pamięci. Po stu pudłach szansa wynosi ${f.chanceOf12}, tak jak w pierwszym rzucie, i od tej chwili znowu czeka się średnio ${f.meanWait} rzutów.`,
    ],
  },
  game: {
    title: 'Na co idą rzuty',
    text: [
      `Zsumuj oczekiwanie na wszystkie dwanaście liczb. Przy jednej liczbie na rzut jeden gracz potrzebuje średnio **${f.solo} rzutu**, żeby okrążyć zegar. Liczby od 1 do 6 zajmują z tego tylko ${f.soloTo6}. Liczby od 7 do 12 zajmują ${f.soloFrom7}, a sama dwunastka to ${f.shareOn12} gry.`,
      `Pojedyncze gry mocno odbiegają od średniej. Połowa kończy się najpóźniej w ${f.soloMedian}.\u00a0rzucie, ale mniej więcej co dziesiąta trwa ponad ${nThrows(f.soloLong)}.`,
      `[Podwójny krok](/rules/#the-double-step) zmienia bardzo niewiele. Drogę od 1 do 6 skraca do ${f.doubleTo6} rzutu, a cały zegar do ${f.doubleSolo}.`,
    ],
  },
  lead: {
    title: 'Jak naprawdę kończy się gra we dwoje',
    setup:
      'Mówi się, że pod koniec obaj gracze prawie zawsze polują na 12, więc przewaga niewiele znaczy.',
    text: [
      `To nieprawda. Przy jednej liczbie na rzut obaj gracze szukają dwunastki jednocześnie tylko w **${f.bothNeed12}** gier. Kto pierwszy zacznie jej szukać, wygrywa w **${f.firstTo12Wins}** przypadków. Warto mieć przewagę.`,
      `Gdy jednak rywal cię dogoni, przewaga znika. Kiedy obaj szukają dwunastki, ten, kto teraz rzuca, ma szansę ${f.nextToThrowWins} na wygraną: niewiele większą niż w rzucie monetą.`,
      `W pełnej grze pierwszy ruch prawie nie pomaga: przy tej samej zasadzie zaczynający wygrywa ${f.firstSeatWins} gier we dwoje. (W grze do 6 pomaga bardziej: zaczynający wygrywa ${f.firstSeatWinsTo6} gier.) Pełna gra to średnio ${f.game} rzutu obu graczy łącznie (${f.doubleGame} z podwójnym krokiem). Przy ${f.secondsAThrow} sekundach na rzut to mniej więcej ${f.gameTime}.`,
    ],
  },
  guesses: { title: 'Twoje typy', name: 'Zgadywanie' },
  table: {
    title: 'Szansa i oczekiwanie dla każdej liczby',
    text: [
      `Podziel ${f.outcomes} przez liczbę sposobów, a otrzymasz średnie oczekiwanie: tyle rzutów potrzeba przeciętnie, razem z trafieniem. Mediana to najmniejsza liczba rzutów, która wystarcza w co najmniej połowie przypadków.`,
    ],
  },
  lesson: 'To wszystko jest też w [lekcji na projektor](/teach/two-dice/).',
});

export default words;
