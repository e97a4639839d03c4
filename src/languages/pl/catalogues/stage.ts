const words: Catalogues['stage'] = {
  controls: 'Przyciski nauczyciela',
  back: 'Wstecz',
  more: 'Więcej',
  leave: 'Wyjdź',
  finished: 'Koniec',
  whatToExpect: 'Przewidywania',
  fullScreen: 'Pełny ekran',
  noFullScreen: 'Pełny ekran jest tu niedostępny. Spróbuj z menu przeglądarki.',
  blank: 'Ekran jest wygaszony. Włącz go',
  blankHint: '„Dalej” wznawia. „Wstecz” pokazuje opcje.',
  groups: {
    now: 'W tej chwili',
    what: 'O co pytać',
    picture: 'Wygląd',
    lesson: 'Lekcja',
    screen: 'Ten ekran',
  },
  choices: {
    title: 'Co teraz?',
    how: '„Wstecz” wskazuje kolejną opcję. „Dalej” ją wybiera.',
    carryOn: 'Kontynuuj',
  },
  keys: {
    tool: 'Klawisze',
    title: 'Klawisze i piloty',
    list: [
      { does: 'Dalej', keys: ['Page Down', '→', '↓', 'Spacja', 'Enter'] },
      { does: 'Wstecz', keys: ['Page Up', '←', '↑'] },
      { does: 'Wygaś ekran', keys: ['B', 'Kropka'] },
      { does: 'Pełny ekran', keys: ['F'] },
      { does: 'Ta lista', keys: ['?'] },
    ],
    choices: 'Opcje, na przykład „Zakończ teraz”',
    blankThenBack: 'Wygaś, potem „wstecz”',
    lessonChoices: 'Opcje, na przykład „Pomiń ten krok”',
    blank: 'Wygaś ekran',
    letters: 'Używaj klawiszy ze znakami (B, F, ? i kropka)',
  },
  viewName: 'nazwa widoku',
};

export default words;
