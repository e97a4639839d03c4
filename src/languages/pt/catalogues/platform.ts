import { formatNumber } from '@lib/language';

const words: Catalogues['platform'] = {
  linkProblem: (setting, accepts) =>
    `O parâmetro “${setting}” do link foi ignorado: deve ser ${accepts}.`,
  accepts: {
    whole: ({ min, max }) => `um número inteiro de ${formatNumber(min)} a ${formatNumber(max)}`,
    text: (longest) => `uma linha de texto simples, com 1 a ${longest} caracteres`,
    either: (one, other) => `${one}, ou ${other}`,
  },
  screenMaySleep:
    'Este navegador não consegue manter o ecrã ligado. Aumente o tempo do bloqueio automático nas configurações do dispositivo. Se o ecrã se apagar, a aula fica onde estava.',
  storageLapses:
    'O Safari, e qualquer navegador num iPad ou iPhone, apaga o que um site guardou após sete dias de uso sem uma visita a esse site. Para evitar isso, escolha Partilhar, depois Adicionar ao ecrã principal, e trabalhe a partir desse ícone. Ele começa vazio, por isso faça isto primeiro.',
};

export default words;
