import { line } from '../../../present/words/wording.ts';
import type { At, MegastoreText } from './en.ts';

const place = ({ group, position }: At) => `a posição ${String(position)} de ${group}`;

const pt: MegastoreText = {
  vocabulary: {
    roles: {
      server: 'Servidor de aplicação',
    },
    nodes: {
      server: 'Servidor',
      '@logs': 'Logs dos grupos de entidades',
      '@queues': 'Filas entre grupos',
    },
    shortNodes: {
      server: 'Serv.',
    },
    phases: {
      read: 'Leitura',
      commit: 'Commit',
    },
    parts: { credit: 'crédito', dequeue: 'saída da fila' },
    machines: {
      transaction: 'Transação',
      paxos: 'Paxos de uma posição',
      'current-read': 'Leitura atual',
    },
    edges: {
      'transaction begin': 'início',
      'transaction paysAnotherGroup': 'dois grupos',
      'transaction reply': 'resposta',
      'transaction isInLog': 'já no log',
      'transaction cannotCredit': 'não é um número',
      'transaction hasWon': 'ganhou',
      'transaction retry': 'nova tentativa',
      'transaction give-up': 'tarde demais',
      'paxos write': 'escrita',
      'paxos catch-up': 'lacuna',
      'paxos hasAcceptedAnother': 'já tem valor',
      'paxos isZeroOpen': 'sem promessas',
      'paxos timeout': 'prazo',
      'paxos learned': 'já decidido',
      'paxos leaderAgreed': 'concedido',
      'paxos anyRefused': 'recusado',
      'paxos majorityAgreed': 'maioria',
      'paxos majorityRefused': 'superado',
      'paxos noneCanBeStale': 'todas sabem',
      'current-read query': 'consulta',
      'current-read isUpToDate': 'em dia',
      'current-read majorityAnswered': 'maioria',
      'current-read isCaughtUp': 'tudo aplicado',
    },
    states: {
      'transaction READING.starting': 'iniciando',
      'transaction READING.payee': 'destino',
      'transaction READING.group': 'seu grupo',
      'paxos CHOSEN.waiting': 'esperando',
      'paxos CHOSEN.invalidating': 'invalidando',
    },
    timers: {
      backoff: 'espera aleatória',
      paxos: 'prazo do Paxos',
    },
    marks: {
      chosen: '{group}@{position} = {writer}',
      lost: '{request} perde {group}@{position}',
      invalid: '{group} está desatualizado',
      invalidating: 'invalidando',
      enqueued: 'crédito para {payee} na fila',
    },
    columns: {
      group: 'Grupo',
      replica: 'Em',
      log: 'Log',
      upToDate: 'Válido',
      payer: 'De',
      payee: 'Para',
      position: 'Posição',
    },
  },
  labels: {
    position: (position) => `posição ${String(position)}`,
    dequeue: 'remover mensagem',
    inLog: 'no log',
    conflict: 'NÃO: posição ocupada',
    promised: 'prometido',
    promisedWith: (writer) => `prometido, tem ${writer}`,
    accepted: 'aceito',
    outbid: (promised) => `NÃO: prometeu #${String(promised)}`,
    zeroTaken: 'NÃO: #0 está ocupado',
    nothingNewer: 'nada mais novo',
    leaseAsked: 'lease?',
    leaseGranted: 'lease',
  },
  server: {
    reading: ({ node, request, to }, group) =>
      line(
        `${node} começa ${request} lendo o grupo de entidades ${group} em ${to}.`,
        'Precisa dos itens e da última posição do log do grupo.',
      ),
    readingPayee: ({ node, request }, group) =>
      line(
        `${node} verifica primeiro se ${group} pode receber o crédito de ${request}.`,
        'As duas contas estão em grupos de entidades diferentes, então nenhuma transação pode escrever ambas.',
      ),
    readingPayer: ({ node }, group) => line(`${node} lê agora o grupo de quem paga, ${group}.`),
    committing: ({ node, request }, at) =>
      line(
        `${node} reúne as mutações de ${request} e pede ${place(at)}.`,
        'Não tem nenhum lock: ganha quem conseguir primeiro essa posição.',
      ),
    debiting: ({ node, request }, at, payee) =>
      line(
        `${node} pede ${place(at)} para o débito de ${request}.`,
        `A mesma entrada do log leva uma mensagem de fila com o crédito para ${payee}.`,
      ),
    refusing: ({ node, request }, at, item) =>
      line(
        `${node} vê que ${request} não pode escrever ${item}.`,
        `Pede ${place(at)} para registrar isso, de modo que nenhuma cópia da requisição tenha sucesso depois.`,
      ),
    lost: ({ node, request }, at, rival) =>
      line(
        `${request} perdeu ${place(at)}, e o log avançou até ${rival}.`,
        `O que leu está desatualizado, então ${node} a aborta e vai começar de novo.`,
      ),
    lostToUnrelated: ({ node, request }, at, rival) =>
      line(
        `${request} perdeu ${place(at)}, e o log avançou até ${rival}.`,
        `Seus itens não mudaram, mas um grupo tem um único log. ${node} vai começar de novo.`,
      ),
    retrying: ({ node, request }, group) =>
      line(`${node} começa ${request} de novo, com outra leitura de ${group}.`),
    won: ({ node, request }, group) =>
      line(`${node} fica sabendo que ${request} está no log de ${group}.`, 'Isso fixa o seu resultado ali.'),
    knownBefore: ({ node, request }) =>
      line(
        `${node} não executa ${request}.`,
        'O grupo já tem o seu resultado, ou a requisição é velha demais para saber.',
      ),
    abandoned: ({ node, request }) =>
      line(
        `${node} para de trabalhar em ${request}.`,
        'O que propôs ainda pode ser escolhido, então não pode dizer que falhou.',
      ),
    delivering: ({ node, request }, group) =>
      line(
        `${node} pega a mensagem de fila de ${request} e lê ${group}.`,
        'Até esta segunda transação ser confirmada, o dinheiro não está em nenhuma das contas.',
      ),
    credited: ({ node, request }) =>
      line(
        `O crédito de ${request} está no log, com um recibo.`,
        `${node} lê o grupo de quem paga para remover a mensagem.`,
      ),
    creditedBefore: ({ node, request }) =>
      line(
        `${node} encontra um recibo de ${request} e não o credita outra vez.`,
        'Só falta remover a mensagem.',
      ),
    dequeuing: ({ node, request }, at) =>
      line(`${node} pede ${place(at)} para remover a mensagem de ${request}.`),
    dequeued: ({ node, request }) => line(`${node} vê que a mensagem de ${request} saiu da sua fila.`),
    getting: ({ node, to }) =>
      line(`${node} pede a ${to} uma leitura atual.`, 'Não toma nenhum lock nem nenhuma posição do log.'),
    got: ({ node, request }) => line(`${node} tem todos os itens de ${request} e responde.`),
  },
  replica: {
    lastPosition: (position) => `o log termina na posição ${String(position)}`,
    readLocally: ({ node }, found) =>
      line(
        `${node} lê localmente: ${found}.`,
        'Seu coordenador diz que está em dia, então não consulta outra réplica.',
      ),
    readWaits: ({ node, request }) =>
      line(`${node} retém a leitura de ${request}.`, 'Aceitou uma entrada que ainda não pode aplicar.'),
    majorityRead: ({ node, request }) =>
      line(
        `${node} não pode ler localmente para ${request}.`,
        'Seu coordenador não responde por ela, então pede a última posição a uma maioria.',
      ),
    tellingPosition: ({ node, from }) => line(`${node} diz a ${from} a posição mais alta que viu.`),
    readAfterCatchup: ({ node, request }, found) =>
      line(`${node} ficou em dia e lê para ${request}: ${found}.`),
    catchingUp: ({ node }, at) => line(`${node} não tem ${place(at)}, e a pede às outras réplicas.`),
    sendingEntries: ({ node, from }, at) =>
      line(`${node} já aplicou ${place(at)} e envia a entrada a ${from}.`),
    noEntries: ({ node }) => line(`${node} também não aplicou essa posição.`),
    askingLeader: ({ node, request }, at, leader) =>
      line(
        `${node} pede a ${leader} que aceite ${request} como proposta 0.`,
        `Essa réplica lidera ${place(at)} e dá o 0 ao primeiro que pede.`,
      ),
    acceptingZero: ({ node }, at, writer) =>
      line(
        `${node} tem a proposta 0 para ${place(at)} e pede às outras réplicas que aceitem ${writer}.`,
        'É o caminho rápido: não há fase de preparação.',
      ),
    zeroTaken: ({ node, request }, at) =>
      line(`${node} recusa ${request}.`, `Outro escritor já tem a proposta 0 para ${place(at)}.`),
    preparing: ({ node }, at, number) =>
      line(
        `${node} prepara a proposta ${String(number)} para ${place(at)}.`,
        'Sem o caminho rápido, primeiro precisa de promessas de uma maioria.',
      ),
    promised: ({ node }, number, writer) =>
      line(
        `${node} promete não aceitar nada abaixo da proposta ${String(number)}.`,
        writer && `Antes aceitou ${writer}, e diz isso.`,
      ),
    outbid: ({ node }, number, promised) =>
      line(
        `${node} recusa a proposta ${String(number)}.`,
        `Prometeu não aceitar nada abaixo de ${String(promised)}.`,
      ),
    accepting: ({ node }, at, writer) =>
      line(`${node} tem promessas de uma maioria e pede que aceitem ${writer} para ${place(at)}.`),
    adopting: ({ node }, at, writer) =>
      line(
        `${node} tem promessas de uma maioria e propõe ${writer} para ${place(at)}.`,
        'Um valor que pode ter sido escolhido vem antes do seu. Se não há nenhum, propõe um no-op.',
      ),
    accepted: ({ node }, at) => line(`${node} aceita a entrada para ${place(at)} e a grava em disco.`),
    counting: ({ node, from }) => line(`${node} conta a resposta de ${from} e espera mais.`),
    resending: ({ node }, type, peers) => line(`${node} envia ${type} a ${peers} de novo.`),
    backingOff: ({ node }) =>
      line(
        `Outra proposta superou a de ${node}.`,
        'Espera um tempo aleatório antes de tentar um número mais alto.',
      ),
    chosen: (_, at, writer) =>
      line(
        `${writer} ganhou ${place(at)}: uma maioria a aceitou.`,
        'Ninguém pode vê-la até que as outras réplicas a aceitem ou sejam invalidadas.',
      ),
    chosenForOther: ({ request }) =>
      line(`${request} já é durável, embora a sua própria rodada nunca tenha terminado.`),
    invalidating: ({ node }, at, peers) =>
      line(
        `${node} avisa ao coordenador de ${peers} que lhe falta ${place(at)}.`,
        'A escrita espera uma resposta, ou o fim do lease desse coordenador.',
      ),
    invalidated: ({ node }, at) =>
      line(
        `O coordenador de ${node} anota que lhe falta ${place(at)}.`,
        'Até que seja aplicada aqui, as leituras do grupo devem consultar uma maioria.',
      ),
    applied: ({ node }, at, writer, changes) =>
      line(`${node} aplica ${place(at)}, que ${writer} ganhou.`, changes && `Resultado: ${changes}.`),
    appliedAfterLease: ({ node }, at, writer, changes) =>
      line(
        `O lease do coordenador que não responde terminou, então ${node} aplica ${place(at)}, que ${writer} ganhou.`,
        changes && `Resultado: ${changes}.`,
      ),
    learned: ({ node }, at, writer) =>
      line(`${node} fica sabendo que ${writer} ganhou ${place(at)} e a aplica.`),
    commitWaits: ({ node, request }) =>
      line(`${node} retém o commit de ${request}.`, 'Outra entrada já está a caminho do log do grupo.'),
    commitLost: ({ node, request, to }) =>
      line(`${node} diz a ${to} que outra entrada tem a posição de ${request}.`),
    commitKnown: ({ node, request, to }) => line(`${node} diz a ${to} o que o log diz de ${request}.`),
    movedOn: ({ node, request }, at) =>
      line(
        `${request} perdeu a sua posição, mas ${node} a propõe mesmo assim para ${place(at)}.`,
        'Suas mutações vêm de uma leitura que já está desatualizada.',
      ),
    handingOut: ({ node, request, to }) =>
      line(`${node} ainda tem a mensagem de ${request} em uma fila e a passa a ${to}.`),
    askingForLeases: ({ node }) =>
      line(`${node} pede às outras réplicas que renovem o lease do seu coordenador.`),
    grantingLease: ({ node, from }) =>
      line(`${node} dá um lease a ${from}.`, 'Com ele vão as posições que podem lhe faltar.'),
    leaseRenewed: ({ node, from }) => line(`O coordenador de ${node} tem um novo lease de ${from}.`),
    sealing: ({ node }) =>
      line(
        `${node} deixa de atender os grupos de entidades que a divisão move.`,
        'Seus logs são fechados com o que cada réplica aceitou.',
      ),
    installing: ({ node }) =>
      line(
        `${node} tem os grupos de entidades da divisão.`,
        'São atendidos quando todas as réplicas os têm.',
      ),
  },
};

export default pt;
