import bugs from './bugs.pt.ts';
import type en from './en.ts';

export default {
  ...bugs,
  programs: 'Programas',
  classics: 'Bugs clássicos',
  challengesHeading: 'Desafios',
  solved: 'resolvido',
  own: {
    title: 'Meu programa',
    story:
      'Escreva seu próprio código sobre o SDK real da AWS, em JavaScript ou TypeScript. O txscope o executa muitas vezes, cada uma com outra ordem de chamadas e algumas falhas, e conta o jeito mais curto de ele dar errado.',
  },
  keysLabel: 'O que o export default contém',
  keys: {
    actors: 'Funções com nome que rodam ao mesmo tempo. Sob falhas, é legítimo que alguma seja rejeitada.',
    verify: 'Roda por último, com o resultado de cada ator. Para falhar, lança um erro.',
    tables: 'Requisições CreateTable, cada uma com seus Items iniciais.',
    setup: 'Opcional. Roda primeiro, sozinha. Seu resultado vai para os atores e para verify.',
  },
  imports: 'Ele pode importar',
  sandboxed: 'Ele só roda quando você aperta Executar, sem rede e sem acesso a esta página.',
  fromOutside: 'Este código veio com um link, e não foi executado.',
  fromEditor:
    'Seu texto agora é o trabalho de dois atores, com as tabelas de Simular. Faça-o chamar por meio de db, diga em verify o que deve valer e aperte Executar.',

  code: 'Código',
  codeHint: 'export default { tables, actors, verify }',
  showJudge: 'Ler o juiz',
  judge: 'O juiz (somente leitura)',
  run: 'Executar',
  stop: 'Parar',
  options: 'Opções',
  runs: 'Execuções',
  seed: 'Semente',
  notANumber: (least, most) =>
    `É preciso um número inteiro de ${least} a ${most}, então fica o último valor válido.`,
  faultsLabel: 'Falhas',
  faults: {
    'lost-request': 'requisição perdida',
    'lost-response': 'resposta perdida',
    throttle: 'limitação',
    'stale-read': 'leitura desatualizada',
    outage: 'queda de um nó',
    pause: 'pausa',
    crash: 'queda de um ator',
    rerun: 'repetição',
  },
  file: 'Arquivo',
  share: 'Compartilhar',
  shareAbout: 'O link contém este código e suas opções. Nada é enviado, e abri-lo não executa nada.',
  save: 'Salvar como arquivo',
  open: 'Abrir um arquivo…',
  startOver: 'Recomeçar',
  otherDrafts: 'Outros rascunhos',
  draft: (lines) => `Um rascunho de ${lines} ${lines === 1 ? 'linha' : 'linhas'}`,
  earlierKept: 'Seu texto anterior fica no menu Arquivo, em Outros rascunhos.',
  notStored:
    'Este navegador não conseguiu guardar o código, que se perderá ao recarregar. Salve-o como arquivo.',
  cutOff: 'Ele está cortado ou danificado. Copie o link inteiro, ou peça o código como arquivo.',
  tooLong: 'O código passa do limite de 1 MB.',

  showFix: 'Mostrar a correção e verificá-la',
  showBug: 'Recolocar o bug',
  theFix: 'A correção.',
  rules: 'As regras',
  effort:
    'Uma chamada pode lançar um erro, mas cada ator deve ter sucesso em pelo menos metade das execuções.',
  broken: 'violada',
  hint: 'Uma dica',
  challengeSolved: 'Resolvido.',
  nextChallenge: 'Próximo desafio',

  result: 'Resultado',
  idle: 'Aperte Executar, ou Ctrl+Enter no código.',
  loading: 'Baixando o SDK…',
  running: (done, all) => `${done} de ${all} execuções feitas…`,
  shrinking: (run) => `A execução ${run} falhou. Procurando um jeito mais curto de falhar…`,
  stuck: 'Nenhuma execução termina há alguns segundos. Se o código está em um laço infinito, aperte Parar.',
  stopped: (runs) =>
    `Parado após ${runs} execuções. A verificação não terminou, então não conta como aprovada.`,
  outdated: 'O código ou suas opções mudaram desde este resultado.',
  line: (line) => `Linha ${line}`,
  printed: 'Impresso na última execução',

  passed: (runs, shown) => `Nenhum erro em ${shown} ${runs === 1 ? 'execução' : 'execuções'}.`,
  noProof: 'É um indício e não uma prova, pois as execuções são sorteadas.',
  covered: { faults: 'Falha', errors: 'Erro que um ator recebeu', runs: 'Execuções', actor: 'Ator' },
  outcomes: { fulfilled: 'Retornou', rejected: 'Lançou', crashed: 'Caiu' },
  noVerify: 'Não há verify, então só foi verificado o que os próprios atores afirmam.',
  noFaults: 'Nenhuma falha estava ligada. Só a ordem das chamadas variou.',
  neverFulfilled: (actor) =>
    `${actor} não retornou em nenhuma execução, então pouco do seu código foi verificado.`,

  headlines: {
    verify: () => 'verify falhou.',
    threw: (actor) => `${actor} falhou.`,
    'never-ended': (actor) =>
      `${actor} nunca termina: espera uma promessa que nenhuma chamada ou temporizador pode mais resolver.`,
    'too-many-calls': (actor) => `${actor} não para de chamar: a execução passou do seu limite de chamadas.`,
    'too-long': (actor) =>
      `${actor} nunca termina: a execução passou do seu limite de tempo simulado ou de temporizadores.`,
  },
  patterns: {
    'lost-update': ({ actor, other, key }) =>
      `Parece uma atualização perdida: ${actor} leu ${key}, ${other} o alterou e ${actor} escreveu por cima dessa alteração.`,
    'write-skew': ({ actor, other, key, otherKey }) =>
      `Parece uma distorção de escrita: ${actor} escreveu ${key} e ${other} escreveu ${otherKey}, cada um com base em uma leitura que não viu a outra escrita.`,
    'applied-twice': ({ actor, key }) =>
      `Parece uma nova tentativa aplicada duas vezes: a escrita de ${actor} em ${key} teve efeito, e depois teve de novo.`,
    'stale-read': ({ actor, other, key }) =>
      `Parece uma leitura desatualizada: ${actor} leu de uma cópia que ainda não tinha a escrita de ${other} em ${key}.`,
    'check-then-act': ({ actor, other, key }) =>
      `Parece um caso de verificar e depois agir: ${actor} leu ${key}, ${other} o alterou, e ${actor} o escreveu sem nenhuma condição.`,
    'unprocessed-items': ({ actor }) =>
      `Parecem itens não processados: parte do lote de ${actor} foi devolvida, e não foi enviada de novo.`,
  },
  foundIn: (run) => `Achado na execução ${run}.`,
  needsNoFault: 'Não precisa de nenhuma falha.',
  needs: (faults) => `Basta isto: ${faults}.`,
  backToCode: 'Voltar ao código',
  cameFrom: (title) => `Esta execução veio da verificação de “${title}”.`,
  openRun: 'Abrir em Simular',
  story: 'O que aconteceu',
  showCall: 'Mostrar esta chamada em Simular',
  replay: 'Para repetir só esta execução na linha de comando',
  skipped: (count) => `… mais ${count} ${count === 1 ? 'chamada' : 'chamadas'}`,
  again: (attempt) => `de novo (tentativa ${attempt} do SDK)`,
  onCondition: 'se',
  andMore: (count) => `e mais ${count}`,
  overlapping: (actors) => `ao mesmo tempo que ${actors}`,
  answers: { none: 'ainda sem resposta', nothing: 'nada', ok: 'ok' },
  unprocessed: (count) => `${count} sem processar`,
  struck: {
    lostRequest: 'A requisição se perdeu, então esta tentativa não teve efeito.',
    lostResponse: 'A resposta se perdeu.',
    throttled: 'A chamada foi limitada.',
    partlyThrottled: 'Parte do lote foi limitada.',
    stale: 'Uma leitura desatualizada: esta cópia estava atrasada.',
    outage: 'Caiu um nó que atendia a chamada.',
    applied: 'Mesmo assim, a escrita teve efeito.',
  },
  events: {
    pause: (time) => `Pausa por ${time}: suas chamadas e temporizadores esperam.`,
    crash: 'Cai.',
    rerun: 'É executado de novo desde o início.',
    fulfilled: 'retorna',
    rejected: 'lança',
  },

  mistakes: {
    syntax: (detail) => `Isto não é JavaScript nem TypeScript válido: ${detail}`,
    'unknown-module': (name) =>
      `${name} não pode ser importado na página. Para usar outros pacotes ou arquivos, rode txscope check na linha de comando.`,
    'unknown-export': (name) => `${name} não está entre o que esse módulo exporta. Confira a grafia.`,
    'calls-check': () =>
      'Aqui é a página que chama check. Escreva export default { tables, actors, verify } no lugar.',
    'threw-on-load': (thrown) => `O módulo lançou um erro ao ser carregado: ${thrown}`,
    'no-default-export': () =>
      'O módulo não tem exportação padrão. Esperava-se: export default { tables, actors, verify }',
    'missing-export': (name) => `O juiz precisa que seu módulo exporte uma função chamada ${name}.`,
    'unhandled-rejection': (thrown) =>
      `Uma promessa que ninguém espera foi rejeitada, o que encerraria um processo real: ${thrown}`,
    network: (address) =>
      `O código tentou alcançar ${address}. Aqui ele não tem rede: dê clientConfig a cada cliente, e simule todo o resto.`,
    'gives-up': (actor) =>
      `Nenhuma regra foi violada, mas ${actor} teve sucesso em menos da metade das execuções. Desistir não resolve nada.`,
    crashed: (cause) => `A verificação não pôde continuar. ${cause}`,
  },
} satisfies typeof en;
