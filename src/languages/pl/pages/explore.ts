const words: Pages['explore'] = {
  title: 'Wszystkie 36 rzutów dwiema kostkami',
  description:
    'Wybierz liczbę od 1 do 12 i przejrzyj wszystkie 36 rzutów dwiema kostkami. Zobacz, które z nich ją dają i dlaczego.',
  name: 'Tabela rzutów',
  reading: 'Jak czytać tabelę',
  text: [
    'Niebieska kostka wybiera wiersz, a żółta kolumnę. Dlatego [2,3] i [3,2] mają osobne pola: to dwa różne rzuty. Każde pole jest tak samo prawdopodobne, więc żeby poznać szansę, wystarczy policzyć ptaszki.',
    'Kliknij dowolne pole lub go dotknij, a zobaczysz wyjaśnienie. Możesz też poruszać się strzałkami. **Dalej** prowadzi przez wszystkie pola, a potem do następnej liczby. Gdy obejrzysz każde trafienie, słupek tej liczby będzie gotowy. **Znajdź samodzielnie** ukrywa ptaszki: zaznaczasz trafienia, a potem sprawdzasz. Resztę wyjaśnia strona [Szanse](/odds/).',
    'Otwórz **Więcej opcji**: widok **Słupki według sum** układa te same rzuty w piramidę, a **Czego szukamy** pozwala zapytać o sumę, dublet, parzystą sumę albo choć jedną szóstkę. **Prezentuj** wypełnia cały ekran, żeby widziała go klasa. Pilotem pokazujesz wtedy rzuty po kolei, a szansa pozostaje ukryta do końca.',
    'Przy [innych kostkach](/what-if/) tabela rośnie albo maleje. Trzy kostki mają osobną tabelę dla każdej ścianki trzeciej, różowej kostki.',
  ],
};

export default words;
