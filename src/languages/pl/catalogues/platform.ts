import { formatNumber } from '@lib/language';

const words: Catalogues['platform'] = {
  linkProblem: (setting, accepts) =>
    `Pominięto ustawienie „${setting}” w linku. Dozwolone: ${accepts}.`,
  accepts: {
    whole: ({ min, max }) => `liczba całkowita od ${formatNumber(min)} do ${formatNumber(max)}`,
    text: (longest) => `jeden wiersz zwykłego tekstu, od 1 do ${longest} znaków`,
    either: (one, other) => `${one} albo ${other}`,
  },
  screenMaySleep:
    'Ta przeglądarka nie potrafi utrzymać włączonego ekranu. Wydłuż czas autoblokady lub wygaszania w ustawieniach urządzenia. Jeśli ekran zgaśnie, lekcja zostanie w tym samym miejscu.',
  storageLapses:
    'Safari i każda przeglądarka na iPadzie lub iPhonie usuwa dane strony po siedmiu dniach używania bez odwiedzin tutaj. Żeby temu zapobiec, wybierz „Udostępnij”, potem „Do ekranu początkowego”, i korzystaj z tej ikony. Na początku nie ma w niej danych, więc zrób to najpierw.',
};

export default words;
