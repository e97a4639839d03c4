import type { SearchWords } from '@lib/search';

export const pl: SearchWords = {
  vocabulary: {
    filler: `
      a aby albo ale bardzo bo by być był była było chcę ci czy dla do dziękuję go i ich im ja
      jako je jego jej jest jestem jeśli jeżeli już lub ma mają mam mamy mi mnie mogę moja moje
      mojego mojej może możemy można mój mu my na nad nam nas nasz o od on ona one oni oraz po pod
      proszę przez przy są się sobie swoje ta tak także tam te tego tej ten też to trzeba tu twoja
      twój ty tym u w we z za ze że żeby
    `,
    joining: `
      bez co czemu dlaczego gdzie ile ilu jak jaka jaki jakie każda każdy kiedy kto która które
      który nie więcej wszystkie
    `,
    everyday: 'dziecko gra kostka liczba potrzebny robić rzut',
    numbers: `
      zero jeden/jedna/jedną/jednym/jedynka/jedynkę/jedynki
      dwa/dwie/dwóch/dwiema/dwójka/dwójkę/dwójki trzy/trzech/trójka/trójkę/trójki
      cztery/czterech/czwórka/czwórkę/czwórki pięć/piątka/piątkę/piątki
      sześć/sześciu/szóstka/szóstkę/szóstki siedem/siódemka/siódemkę osiem/ósemka/ósemkę
      dziewięć/dziewiątka/dziewiątkę dziesięć/dziesięciu/dziesiątka/dziesiątkę
      jedenaście/jedenastka/jedenastkę dwanaście/dwunastu/dwunastka/dwunastkę/dwunastki
    `,
    endings: `
      a e i o u y ów om em ie ia iu ej ym im ami ach owi iem ego emu ych ich ymi ać eć ić yć am
      asz amy ają aj esz emy isz imy ysz ał ała ało ali ił iła yła anie ania aniu enie enia eniu
      ować uje ują
    `,
    sameIdea: `
      rzut rzucać rzucie wyrzucić turlać
      gra gry grę grze grać gramy grają zagrać zagraj partia rozgrywka
      kostka kostek kostce kości
      dodawanie dodać dodawać suma działanie
      dziecko dzieci dziećmi syn córka maluch wnuk
      uczeń ucznia uczniowie
      nauczyciel nauczycielka wychowawca
      rodzina rodzic mama tata
      zasady reguły instrukcja
      szansa prawdopodobieństwo prawdopodobny procent
      zaczynać zacząć rozpoczynać początek start
      wygrywać wygrać wygrana zwycięzca
      dodatkowy ponownie znowu kolejny
      skreślić wykreślić zaznaczyć
      pudło chybić spudłować
      spaść spada spadła spadnie podłoga
      krzywo przechylona ukośnie
      trwać trwa długo czas minut
      trudny najtrudniejszy trudniejszy
      łatwy najłatwiejszy łatwiejszy prosty
      szczęście przypadek los
      komputer robot bot
      druk drukować wydruk wydrukować pdf papier
      karta kartka arkusz
      ćwiczyć ćwiczenia poćwiczyć trenować powtarzać
      projektor rzutnik tablica
      klasa szkoła
      lekcja zajęcia scenariusz konspekt
      tablet telefon komórka
      odpowiedzi rozwiązania
      tabela siatka
      cofnąć cofnij pomyłka
    `,
  },
  alsoAsked: {
    '/rules/': 'jak grać | jak się w to gra | jakie są zasady | instrukcja gry',
    '/rules/#kit-and-aim': 'co jest potrzebne do gry | ilu graczy | od ilu lat | cel gry',
    '/rules/#the-eight-steps': `kto zaczyna | kto wygrywa | co jeśli nie trafię
      czy trzeba po kolei | czyja kolej`,
    '/rules/#making-1-to-6': 'czy można dodać oczka z obu kostek | czy wystarczy jedna kostka',
    '/rules/#making-7-to-12': 'jak wyrzucić 7 | liczby większe niż 6',
    '/rules/#one-number-only': `czy można skreślić dwie liczby naraz
      dwie liczby w jednym rzucie`,
    '/rules/#on-both-dice': 'czy rzucam jeszcze raz | czy mam dodatkowy rzut | co daje dublet',
    '/rules/#no-banking': 'czy można zachować liczbę na później',
    '/rules/#cocked-die': 'kostka spadła ze stołu | kostka stoi krzywo',
    '/odds/': `jakie jest prawdopodobieństwo
      która liczba jest najłatwiejsza, a która najtrudniejsza | czy to tylko szczęście`,
    '/odds/#the-wait-for-the-12': 'dlaczego tak trudno wyrzucić 12 | szansa na dwie szóstki',
    '/odds/#where-the-throws-go': 'ile trwa gra | jak długo się gra | ile rzutów potrzeba',
    '/explore/': 'wszystkie kombinacje dwóch kostek | tabela możliwych wyników',
    '/play/': 'zagraj online | gra z komputerem | nie mamy kostek | wirtualne kostki',
    '/play/#ways-to-play': `cofnąć rzut | zmienić imiona | dodać gracza | prawdziwe kostki
      wznowić grę`,
    '/play/young/': 'gra z małym dzieckiem | nie umie jeszcze czytać | gra dla przedszkolaka',
    '/classroom/': 'gra z całą klasą | projektor lub tablica interaktywna | wyścig drużyn',
    '/lesson/': 'poprowadzić lekcję | scenariusz zajęć dla nauczyciela',
    '/practise/': 'ćwiczyć dodawanie | nauka dodawania w domu | liczenie w pamięci do 20',
    '/practise/results/': `postępy mojego dziecka | które działania sprawiają kłopot
      wysłać wyniki nauczycielowi | kopia zapasowa`,
    '/print/': 'materiały do druku | pobrać PDF',
    '/print/worksheet/': 'karta pracy | karty z dodawaniem | praca domowa | zadania z treścią',
    '/print/answers/': 'odpowiedzi do kart pracy | klucz rozwiązań',
    '/print/clock-12/': 'plansza do wydruku | szablon zegara',
    '/print/family/': 'karta do zabrania do domu | list do rodziców',
  },
};
