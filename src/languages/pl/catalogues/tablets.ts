const words: Catalogues['tablets'] = {
  headline: 'Ćwicz na tablecie',
  code: 'Kod, który otwiera ćwiczenia',
  point: 'Skieruj aparat na kod',
  findYourself: 'Potem dotknij swojego imienia lub numeru',
  classCode: (code) => `Klasa ${code}`,
  noClass: 'Nie utworzono klasy, więc każdy tablet liczy się jako jedno dziecko.',
  sameNetwork: 'Tablety muszą być w tej samej sieci.',
  noCode: {
    title: 'Nie ma kodu do zeskanowania',
    device: 'Ta kopia strony otwiera się tylko na tym komputerze.',
    file: 'Ta kopia to plik. Nie ma adresu, który mógłby otworzyć tablet.',
    instead: 'Otwórz lekcję pod adresem strony albo użyj karty pracy.',
  },
};

export default words;
