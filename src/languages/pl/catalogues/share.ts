const words: Catalogues['share'] = {
  link: 'Link',
  copyLink: 'Kopiuj link',
  copied: 'Skopiowano.',
  copyByHand: 'Tekst jest zaznaczony, możesz go skopiować.',
  code: 'Kod QR z linkiem',
  tooLong: 'Ten link jest za długi na kod QR, który odczyta aparat.',
  fromFile: 'Tę kopię otwarto z pliku, więc link działa tylko na tym komputerze.',
  onlyHere: (host) =>
    `Ta kopia strony ma adres ${host}, którego nie otworzy żadne inne urządzenie.`,
  embed: {
    title: 'Umieść na swojej stronie',
    field: 'Kod do osadzenia',
    copy: 'Kopiuj kod',
    how: 'Wklej go na stronie lub platformie edukacyjnej. Narzędzie wypełni całą ramkę.',
  },
  pictures: {
    title: 'Obrazek do prezentacji',
    save: 'Zapisz obrazek',
    saveNamed: (name) => `Zapisz obrazek: ${name}`,
  },
};

export default words;
