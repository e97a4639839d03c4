const words: Pages['home'] = {
  title: 'Round the Clock: gra w dwie kostki od 1 do 12',
  heading: 'Od 1 do 12 po kolei. Uwaga\u00a0na\u00a012!',
  description:
    'Zagraj w Round the Clock, wyścig od 1 do 12 z dwiema kostkami. Jasne zasady, dokładne szanse, wszystkie 36 rzutów i lekcje dodawania.',
  lead: 'Dwie kostki, jeden rzut w kolejce. Kto pierwszy okrąży zegar, wygrywa. Do 6 liczy się kostka lub suma, potem tylko suma.',
  game: 'Gra',
  rules: { title: 'Poznaj zasady', note: 'Osiem kroków i wszystkie sporne sytuacje.' },
  explore: { title: 'Zobacz 36 rzutów', note: 'Dlaczego o 6 łatwo, a o 12 trudno.' },
  teach: { title: 'Ucz przez grę', note: 'Całe lekcje na projektor.' },
  practise: 'Albo poćwicz dodawanie samodzielnie',
};

export default words;
