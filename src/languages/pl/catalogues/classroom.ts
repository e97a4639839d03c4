const words: Catalogues['classroom'] = {
  activity: 'Zabawa',
  guests: { glance: 'Rzut oka', story: 'Zadania z treścią', families: 'Rodziny działań' },
  lastRace: 'Ostatni wyścig',
  continue: 'Kontynuuj',
  continueSave: (save) => `Kontynuuj: ${save}`,
  earlier: 'Wcześniejsze lekcje',
  leftOff: 'Do dokończenia',
  unfinished: 'Niedokończone wyścigi',
  byClicker: 'Na pilocie naciśnij „wstecz”, żeby wybrać.',
  readAloud: 'Czytaj na głos',
  noVoice: 'To urządzenie nie ma własnego polskiego głosu.',
  lessons: 'Lekcje',
};

export default words;
