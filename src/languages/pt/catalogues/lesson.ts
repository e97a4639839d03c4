import { listOf } from '@lib/language';
import { countOf } from '../grammar';

const words: Catalogues['lesson'] = {
  begin: 'Começar',
  next: 'Seguinte',
  nextStep: 'Próximo passo',
  finish: 'Terminar',
  backToLesson: 'Voltar à aula',
  place: (step, steps) => `Passo ${step} de ${steps}`,
  end: 'Fim da aula',
  tools: {
    oneMore: 'Mais uma soma',
    moveOn: 'Passar à parte seguinte',
    skip: 'Saltar este passo',
    goTo: 'Ir para um passo',
    step: (number, title) => `${number}. ${title}`,
    tablets: 'Enviar para os tablets',
    again: 'Recomeçar a aula',
    resume: (step) => `Continuar do passo ${step}`,
    notes: 'Notas',
    plan: 'Sair da aula',
  },
  nextLesson: (title) => `Próxima aula: ${title}`,
  marked: (sums, more) => `Para rever: ${listOf(more > 0 ? [...sums, `mais ${more}`] : sums)}`,
  howTo:
    'Avançar continua. O botão de escurecer do comando, ou B, mostra opções, como saltar um passo.',
  resumed: 'Foi aqui que parou.',
  blocked:
    'O navegador bloqueou a janela das notas. Permita pop-ups neste site (veja o fim da barra de endereço) e escolha Notas de novo. Ou leia o plano em papel ou num telefone.',
  opening: 'A aula já vai abrir…',
  choose: 'Escolha uma aula',
  about: ([youngest, oldest], minutes, week, day) =>
    `${day ? `Semana ${week}, dia ${day}, dos` : 'Dos'} ${youngest} aos ${oldest} anos, ${countOf(minutes, 'minuto')}`,
  teach: 'Voltar a Ensinar',
  unknown: (name) => `Não há nenhuma aula chamada “${name}”.`,
  failed: 'Não foi possível carregar a aula. Verifique a internet e recarregue a página.',
};

export default words;
