const words: Pages['play'] = {
  title: 'Zagraj w Round the Clock online',
  heading: 'Zagraj w Round the Clock',
  description:
    'Zagraj w Round the Clock z komputerem, w pojedynkę albo nawet w sześć osób na jednym urządzeniu, kostkami prawdziwymi lub na ekranie.',
  ways: 'Jak można grać',
  text: [
    'Skreślaj po kolei liczby od 1 do 12. Do 6 liczy się dowolna kostka albo suma, potem tylko suma. Resztę wyjaśniają [zasady](/rules/). Kostkami rzuca też **spacja** lub **Enter**.',
    'Dla dziecka, które jeszcze nie czyta, jest [gra z dużymi kostkami i zwierzątkiem dla każdego](/play/young/).',
    'Otwórz **Gracze i zasady**, żeby ustawić grę po swojemu:',
    '- **Grajcie razem.** Na jednym telefonie lub tablecie zmieści się do sześciu graczy: osób i komputerów. Możesz też grać w pojedynkę i bić własny rekord.',
    '- **Skróć grę.** Ustaw metę na 6 albo zakończ po ustalonej liczbie rund. Od razu zobaczysz, ile to potrwa.',
    '- **Weź prawdziwe kostki.** Rzucaj własnymi i zaznaczaj, co wypadło. Strona sędziuje i prowadzi wynik.',
    '- **Ćwicz dodawanie.** Z opcją „To ja odczytuję kostki” dziecko podaje sumę i mówi, czy to trafienie, czy pudło, a za pozostałych odczytuje strona. Za pomyłkę jest podpowiedź, nigdy kara.',
    '- **Spróbuj większej gry.** Wybierz Centennial: trzy kostki, do 12 i z powrotem.',
    'Gra zapisuje się na tym urządzeniu po każdym rzucie. „Cofnij” cofa rzut, ale kostki wypadną znowu tak samo. Gdy zaczniesz nową grę, niedokończona poczeka na liście pod stołem gry.',
  ],
};

export default words;
