const words: Pages['play'] = {
  title: 'Zagraj w Round the Clock online',
  heading: 'Zagraj w Round the Clock',
  description:
    'Zagraj w Round the Clock z komputerem, w pojedynkę albo nawet w sześć osób na jednym urządzeniu, kostkami prawdziwymi lub na ekranie.',
  ways: 'Jak można grać',
  text: [
    'Skreślaj po kolei liczby od 1 do 12. Do 6 liczy się dowolna kostka albo suma, potem tylko suma. Resztę wyjaśniają [zasady](/rules/). Rzucać możesz też **spacją** lub klawiszem **Enter**.',
    'Dla dziecka, które jeszcze nie czyta, jest [gra z dużymi kostkami i zwierzątkiem dla każdego](/play/young/).',
    'Otwórz **Gracze i zasady**, żeby ustawić grę po swojemu:',
    '- **Grajcie razem.** Na jednym telefonie lub tablecie może grać do sześciu osób i komputerów. Możesz też grać w pojedynkę i bić własny rekord.',
    '- **Skróć grę.** Ustaw metę na 6 albo zakończ po ustalonej liczbie rund. Od razu zobaczysz, ile to potrwa.',
    '- **Weź prawdziwe kostki.** Rzucaj własnymi i zaznaczaj, co wypadło. Strona sędziuje i zapisuje wynik.',
    '- **Ćwicz dodawanie.** Z opcją „To ja odczytuję kostki” dziecko podaje sumę i mówi, czy to trafienie, czy pudło, a rzuty pozostałych odczytuje strona. Po pomyłce dostaje podpowiedź, nigdy karę.',
    '- **Spróbuj większej gry.** Wybierz Centennial: trzy kostki, do 12 i z powrotem.',
    'Gra zapisuje się na tym urządzeniu po każdym rzucie. Przycisk „Cofnij” anuluje rzut, ale kostki wypadną znowu tak samo. Gdy zaczniesz nową grę, niedokończona poczeka na liście pod stołem gry.',
  ],
};

export default words;
