import type { SearchWords } from '@lib/search';

export const pt: SearchWords = {
  vocabulary: {
    filler: `
      a algo algum alguma ao aos aqui as até com da das de do dos e ela elas ele eles em entre era
      essa esse esta está estão este estou eu favor foi há isso isto já lhe mas me meu meus minha
      minhas na nas no nos nossa nosso num numa o obrigada obrigado olá os ou para pela pelo pode
      podem podemos por posso pra quero são se ser seu seus sobre sou sua suas também te tem temos
      tenho ter teu tu tua um uma umas uns você vocês
    `,
    joining: `
      cada como mais muito não onde porque quais qual quando quantas quanto quantos que quem sem
      toda todas todo todos
    `,
    everyday: 'acontecer criança dado fazer jogo lançar número precisar usar',
    // "Um" is far more often the article, so 1 has no word.
    numbers: `
      zero 1 dois/duas três quatro cinco seis sete oito nove dez onze doze treze catorze/quatorze
      quinze dezesseis/dezasseis dezessete/dezassete dezoito dezenove/dezanove vinte
    `,
    endings: `
      a e o s as es os ar er ir am em ei ou eu iu ão ões amos emos imos ada adas ado ados ida idas
      ido idos ando endo indo aram ava ação ações mente amento amentos
    `,
    sameIdea: `
      lançar lançamento atirar rolar tirar
      jogo jogar jogue partida
      soma somar adição total conta
      criança filho pequeno neto miúdo menino
      aluno estudante
      professor professora docente educador
      família pais mãe pai
      regra instruções
      probabilidade provável chance hipótese porcentagem percentagem
      começar iniciar início
      ganhar vencer vencedor vitória
      outro extra repetir novo novamente
      riscar risque marcar
      errar falhar falha
      cair cai caiu chão
      torto inclinado
      durar duração demorar tempo minutos
      difícil difíceis
      fácil fáceis simples
      sorte acaso azar
      computador máquina robô
      imprimir impressão pdf papel fotocópia
      folha ficha
      exercício atividade tarefa dever
      praticar prática pratique treinar treino rever
      projetor lousa
      turma classe sala escola
      aula lição
      tablet celular telemóvel telefone
      solução resposta gabarito
      grade grelha tabela
      desfazer anular engano
    `,
  },
  alsoAsked: {
    '/rules/': 'como se joga | como jogar | quais são as regras | instruções do jogo',
    '/rules/#kit-and-aim': `o que é preciso para jogar | quantos jogadores | para que idade
      objetivo do jogo`,
    '/rules/#the-eight-steps': `quem começa | quem ganha | o que acontece se eu errar
      tem de ser por ordem | de quem é a vez`,
    '/rules/#making-1-to-6': 'pode somar os dados | vale um dado só',
    '/rules/#making-7-to-12': 'como tirar um 7 | números maiores que 6',
    '/rules/#one-number-only': `posso riscar dois números de uma vez
      dois números num lançamento`,
    '/rules/#on-both-dice': `jogo outra vez | posso lançar de novo | tenho outra jogada
      o que acontece com dados iguais`,
    '/rules/#no-banking': 'posso guardar um número para depois',
    '/rules/#cocked-die': 'o dado caiu da mesa | dado torto ou inclinado',
    '/odds/': 'qual é a probabilidade | qual número é mais fácil ou mais difícil | é só sorte',
    '/odds/#the-wait-for-the-12': 'por que é tão difícil tirar 12 | probabilidade de dois seis',
    '/odds/#where-the-throws-go': 'quanto tempo dura um jogo | quantos lançamentos são precisos',
    '/explore/': 'todas as combinações de dois dados | tabela de resultados possíveis',
    '/play/': 'jogar online | jogar contra o computador | não temos dados | dados virtuais',
    '/play/#ways-to-play': `desfazer um lançamento | mudar os nomes | adicionar um jogador
      usar dados de verdade | continuar o jogo`,
    '/play/young/': `jogar com uma criança pequena | ainda não sabe ler
      jogo para a educação infantil ou o pré-escolar`,
    '/classroom/': `jogar com a turma toda | projetor, lousa digital ou quadro interativo
      corrida por equipes ou equipas`,
    '/lesson/': 'dar uma aula | plano de aula para o professor',
    '/practise/': 'praticar somas | aprender a somar em casa | cálculo mental até 20',
    '/practise/results/': `ver o progresso do meu filho | que somas são difíceis
      enviar os resultados ao professor | cópia de segurança`,
    '/print/': 'material para imprimir | baixar ou descarregar em PDF',
    '/print/worksheet/': `folha de exercícios | ficha de atividades de adição
      trabalho, dever ou lição de casa | problemas de somar`,
    '/print/answers/': 'soluções dos exercícios | gabarito | corrigir as folhas',
    '/print/clock-12/': 'tabuleiro para imprimir | molde do relógio',
    '/print/family/': 'folha para levar para casa | bilhete para as famílias',
  },
};
