const words: Pages['sheets'] = {
  answers: {
    title: 'Odpowiedzi do kart pracy z dodawania',
    heading: 'Odpowiedzi do kart pracy',
    description:
      'Odpowiedzi do każdej karty pracy z dodawania na kostkach, w takim samym układzie jak karta, z wyjaśnieniem każdego trafienia i pudła.',
    lead: 'Ta sama karta z wpisanymi odpowiedziami.',
    advice: [
      'Sprawdzasz stos prac? Odczytaj u góry karty poziom lub grupę działań oraz numer karty i wpisz je tutaj.',
      'Gdy trzeba znaleźć każdy rzut z daną sumą, kolejność jest dowolna. Te same liczby zamienione miejscami to osobny rzut.',
    ],
  },
  centennial: {
    title: 'Plansza do gry Centennial do druku',
    heading: 'Plansza Centennial',
    description:
      'Plansza do druku do gry Centennial, wyścigu z trzema kostkami od 1 do 12 i z powrotem, z zasadami pośrodku.',
    lead: 'Do 12 i z powrotem, z zasadami pośrodku.',
    advice: [
      'Wydrukuj po jednej na stolik i daj każdemu mały pionek. Pionki zaczynają poza planszą i mogą stać razem na jednym polu.',
      'Droga w górę i droga powrotna biegną osobnymi bokami planszy, więc nikt nie zapomni, dokąd idzie. Pełne zasady i szanse podaje [strona gry Centennial](/centennial/).',
    ],
  },
  'clock-12': {
    title: 'Tarcze zegara do 12 do druku',
    heading: 'Zegary do 12',
    description:
      'Dwie tarcze zegara z liczbami od 1 do 12 do druku: do skreślania, kolorowania albo gry pionkiem w Round the Clock.',
    lead: 'Dwie tarcze zegara, po jednej na gracza.',
    advice: [
      'Wydrukuj po jednej karcie na parę. Wskazówka pokazuje pierwszą szukaną liczbę.',
      'Żeby karta służyła wiele razy, grajcie pionkami. Zacznijcie na 12, po każdym trafieniu przesuwajcie pionek o godzinę dalej i mówcie, którą wskazuje. Kto pierwszy wróci na 12, wygrywa.',
      'Do dużo krótszej gry weź [zegary do 6](/print/clock-6/).',
    ],
  },
  'clock-6': {
    title: 'Tarcze zegara do 6 do druku',
    heading: 'Zegary do 6',
    description:
      'Dwie połówki zegara z liczbami od 1 do 6 i oczkami przy każdej liczbie, do druku, na krótką pierwszą grę w Round the Clock.',
    lead: 'Krótka pierwsza gra we dwoje, z oczkami do porównania.',
    advice: [
      'Wydrukuj po jednej karcie na parę. Nie trzeba umieć czytać: przy każdej liczbie jest jej kostka, a wskazówka pokazuje start.',
      'Do wygranej często wystarczy dopasowywać kostkę do obrazka, więc po każdym rzucie pytaj: „Ile razem?”. Gdy to stanie się łatwe, weź [zegary do 12](/print/clock-12/).',
    ],
  },
  family: {
    title: 'Karta dla rodziny do zabrania do domu',
    heading: 'Karta dla rodziny',
    description:
      'Strona do domu: gra w obrazkach, dwa zegary i działania na ten tydzień. Po angielsku, hiszpańsku, francusku, polsku, portugalsku lub arabsku.',
    lead: 'Gra w obrazkach do zabrania do domu, w sześciu językach.',
    advice: [
      'Kod QR otwiera ten serwis w języku karty. Z [ćwiczeń](/practise/) dziecko może korzystać bez czytania.',
    ],
  },
  'grid-blank': {
    title: 'Pusta tabela 36 rzutów',
    heading: 'Pusta tabela',
    description:
      'Pusta tabela sześć na sześć ze wszystkimi wynikami rzutu dwiema kostkami. Wpisz 36 sum i policz, na ile sposobów wypada każda.',
    lead: 'Wpisz każdą sumę, a potem policz sposoby.',
    advice: [
      'Młodsze dzieci mogą dodawać oczka i kolorować każdą siódemkę. Starsze mogą potraktować tabelę jako zbiór wszystkich wyników i odkryć, dlaczego 11 wypada częściej niż 12.',
      'Zanim otoczą pętlą pola z jedynką, zapytaj, ile ich będzie. Odpowiedzi podaje [wypełniona tabela](/print/grid-filled/).',
    ],
  },
  'grid-filled': {
    title: 'Wypełniona tabela 36 rzutów',
    heading: 'Wypełniona tabela',
    description:
      'Tabela do druku ze wszystkimi 36 rzutami dwiema kostkami i ich sumami oraz z liczbą sposobów na każdą sumę od 2 do 12.',
    lead: 'Każdy rzut i jego suma, na ścianę lub do sprawdzania.',
    advice: [
      'Powieś ją albo sprawdzaj według niej [pustą tabelę](/print/grid-blank/). Równe sumy układają się w ukośne linie.',
      'Pola otoczone pętlą to rzuty z jedynką. Wiersz i kolumna mają wspólny róg, który liczy się tylko raz. Żeby zobaczyć trafienia dla dowolnej liczby, [otwórz tabelę na ekranie](/explore/).',
    ],
  },
  'number-sentences': {
    title: 'Karta do zapisywania działań do druku',
    heading: 'Nasze działania',
    description:
      'Karta do druku dla pary grającej w Round the Clock. Zapisz każdy rzut dwiema kostkami jako działanie i zaznacz trafienie lub pudło.',
    lead: 'Para zapisuje każdy rzut prawdziwej gry.',
    advice: [
      'Daj każdej parze jedną kartę i dwie kostki. Każde dziecko ma dziesięć kolejek.',
      'Działanie zapisuje się po każdym rzucie, nawet gdy już jedna kostka daje trafienie. Niech druga osoba sprawdzi sumę, zanim weźmie kostki.',
    ],
  },
  'probability-answers': {
    title: 'Odpowiedzi do zadań z prawdopodobieństwa',
    heading: 'Prawdopodobieństwo: odpowiedzi',
    description:
      'Odpowiedzi do karty zadań z prawdopodobieństwa na dwóch kostkach dla uczniów w wieku 11–13 lat, w takim samym układzie jak karta.',
    lead: 'Ta sama karta z wpisanymi odpowiedziami.',
    advice: [
      'To odpowiedzi do [karty zadań](/print/probability/). Uznaj każdy ułamek zwykły, dziesiętny lub procent o tej samej wartości oraz każde wyjaśnienie o tym samym sensie.',
    ],
  },
  probability: {
    title: 'Zadania z prawdopodobieństwa do druku',
    heading: 'Zadania o szansach',
    description:
      'Karta zadań (11–13 lat): wyniki rzutu dwiema kostkami, przewidywana liczebność, częstość względna, siła dowodów, średnie i złudzenie gracza.',
    lead: 'Zbiór wyników, doświadczenie i teoria oraz to, czy pudła przybliżają trafienie.',
    advice: [
      'Wydrukuj po jednej dla każdego ucznia. Karta pasuje do [lekcji dla uczniów w wieku 11–13 lat](/teach/ages-11-13/), ale może też być osobną pracą domową.',
      '[Odpowiedzi](/print/probability-answers/) są na osobnej karcie.',
    ],
  },
  rules: {
    title: 'Zasady na jednej stronie do druku',
    heading: 'Zasady na jednej stronie',
    description:
      'Zasady Round the Clock na jednej stronie do druku, z przykładami rzutów, spornymi sytuacjami i sposobami na krótszą grę.',
    lead: 'Cała gra z przykładami. Trzymaj kartę przy kostkach.',
    advice: [
      'Połóż po jednej na każdym stoliku albo daj do domu razem z [tabelą wyników](/print/score-sheet/).',
      'Jeśli karta czegoś nie rozstrzyga, zajrzyj do [pełnych zasad](/rules/).',
    ],
  },
  'score-sheet': {
    title: 'Tabela wyników do druku',
    heading: 'Tabela wyników',
    description:
      'Tabela wyników Round the Clock do druku dla najwyżej czterech graczy, z liczbami od 1 do 12 do skreślania w każdej z trzech gier.',
    lead: 'Trzy gry dla najwyżej czterech graczy.',
    advice: [
      'Wpiszcie imiona w kolejności gry. Po każdym trafieniu skreślajcie liczbę: pierwsze nieskreślone kółko to zawsze szukana liczba.',
      'Mało czasu? Umówcie się, która liczba jest ostatnia, i narysujcie za nią kreskę. Młodsi gracze mogą woleć [tarczę zegara](/print/clock-12/).',
    ],
  },
  tally: {
    title: 'Karta zliczania i oczekiwania do druku',
    heading: 'Zliczanie i oczekiwanie',
    description:
      'Karta do druku na dwa doświadczenia z kostkami. Zlicz sumy z 36 rzutów, a potem policz, ile rzutów trzeba, żeby wypadły dwie szóstki.',
    lead: 'Zlicz sumy, a potem poczekaj na dwie szóstki.',
    advice: [
      'Wydrukuj po jednej karcie na parę. Jedna osoba rzuca, a druga zapisuje.',
      'Wyniki jednej pary są zwykle nierówne, więc w ostatniej kolumnie dodajcie wyniki całej klasy. Potem porównajcie je z [wypełnioną tabelą](/print/grid-filled/).',
      'Gdy czas się kończy, pozwól każdej parze dokończyć zaczętą próbę. Jeśli pominąć niedokończone, wyjdzie, że na 12 czeka się krócej niż naprawdę.',
    ],
  },
  worksheet: {
    title: 'Karty pracy: dodawanie z kostkami',
    heading: 'Karty pracy z dodawania',
    description:
      'Karty pracy z dodawania do druku, z odpowiedziami: trzy poziomy z kostkami albo dowolne działania do 20. Nowa karta, kiedy tylko chcesz.',
    lead: 'Trzy poziomy albo dowolne działania do 20.',
    advice: [
      '- **Poziom 1.** Rozpoznawanie liczby na kostce jednym rzutem oka, a potem liczenie wszystkich oczek. Sumy do 6.',
      '- **Poziom 2.** Doliczanie od większej liczby, a potem prawie dublety z pomocą dubletów.',
      '- **Poziom 3.** Dopełnianie do 10, brakująca liczba i wypisywanie wszystkich rzutów z daną sumą.',
      '- **Działania do 20.** Jedna grupa, na przykład dublety lub przekraczanie progu dziesiątkowego, albo twoja lista. Kilka pierwszych działań ma te same obrazki co na projektorze.',
      '- **Zadania z treścią.** Cztery zadania w obrazkach: najpierw, potem, teraz. W dwóch ostatnich brakuje jednej z części.',
      '- **Rodziny działań.** Sześć obrazków części i całości, a do każdego dwa dodawania i dwa odejmowania.',
      '- **Trzy kostki.** Dodawanie trzech liczb: najpierw szukamy pary do 10 albo dubletu.',
      'U góry karty jest poziom lub grupa działań oraz numer karty. Razem zawsze dają te same zadania, więc z linku wydrukujesz tę samą kartę nawet za rok. Przy własnej liście zachowaj link albo od razu wydrukuj odpowiedzi.',
    ],
  },
};

export default words;
