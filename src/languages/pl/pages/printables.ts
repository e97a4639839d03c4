const words: Pages['printables'] = {
  title: 'Do druku',
  description:
    'Round the Clock do druku, za darmo: zasady, tabela wyników, zegary, tabele rzutów, karty do zapisu, karta dla rodziny i dodawanie z odpowiedziami.',
  lead: 'Każda karta to jedna strona A4 lub Letter, czytelna także w czerni i bieli. Kopiuj, ile chcesz.',
  playing: 'Do gry',
  worksheets: 'Karty pracy z dodawania',
  findingOut: 'Do doświadczeń',
  level1: { name: 'Poziom 1', summary: 'Liczenie oczek, sumy do 6.' },
  level2: { name: 'Poziom 2', summary: 'Doliczanie, dublety i prawie dublety.' },
  level3: { name: 'Poziom 3', summary: 'Dopełnianie do 10 i brakujące liczby.' },
  within20: { name: 'Działania do 20', summary: 'Dowolna grupa działań albo twoja lista.' },
  stories: { name: 'Zadania z treścią', summary: 'Najpierw, potem, teraz: zadania w obrazkach.' },
  families: {
    name: 'Rodziny działań',
    summary: 'Jeden obrazek części i całości, cztery działania.',
  },
  three: { name: 'Trzy kostki', summary: 'Znajdź parę do 10 lub dublet i dodaj trzecią liczbę.' },
  choosingSheet: 'Wybór poziomu lub karty',
  choosingLanguage: 'Wybór języka lub działań',
};

export default words;
