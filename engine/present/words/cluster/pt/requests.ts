import type { requests as english } from '../en/requests.ts';

export const requests: typeof english = {
  network: {
    ready: ['O cluster está pronto.', 'Nada foi enviado ainda.'],
    nothing: ['O tempo passa,', 'e nada muda.'],
    inherited: 'Isso vem do log do líder anterior, então pode não ser novidade.',
    inheritedDecision: ({ node, request }) => [
      `${node} aplica a decisão sobre ${request} que está no log do líder anterior.`,
      'O novo líder não decide nada de novo.',
    ],
    writeLost: 'Sua última gravação ainda não tinha chegado ao disco, e se perde.',
    wasCopy: 'Esta mensagem era uma cópia feita pela rede.',
    firedEarly: 'O timer foi disparado antes da hora.',
    down: (type, from, to) => [`${type} de ${from} se perde,`, `porque ${to} está fora do ar.`],
    full: (type, from, to) => [`${type} de ${from} se perde,`, `porque a fila de ${to} está cheia.`],
    cut: (type, from, to) => [`${type} de ${from} se perde,`, `porque o caminho até ${to} está cortado.`],
    isolated: (type, from, node) => [`${type} de ${from} se perde,`, `porque ${node} está isolado.`],
    queued: (type, from, to) => [`${type} de ${from} tem de esperar,`, `porque ${to} está pausado.`],
    timerWaits: (node, timer) => [
      `O timer de ${timer} de ${node} tem de esperar,`,
      'porque o nó está pausado.',
    ],
    untold: (count) => `O mesmo passo trata de mais ${count}.`,
    repeat: ({ node }, type) => [
      `${node} ignora um ${type} repetido.`,
      'Já tinha cuidado disso, então nada muda.',
    ],
    lateReply: ({ node, from }, type) => [
      `${node} ignora ${type} de ${from}.`,
      'Já não espera essa resposta, que é uma duplicata ou chega tarde demais.',
    ],
    lateResponse: ({ node, request }) => [
      `${node} ignora esta resposta a ${request}.`,
      'A tentativa a que ela pertence já foi respondida ou já expirou.',
    ],
    received: ({ node, message, from }) => [`${node} recebe ${message} de ${from}.`],
    timer: ({ node }, timer) => [`O timer de ${timer} de ${node} dispara.`],
  },
  client: {
    started: ({ node, request, to }, operation) => [
      `${node} envia ${request} para ${to}:`,
      `uma chamada a ${operation}.`,
    ],
    timedOut: ({ node, request }, attempt, wait) => [
      `${node} fica sem resposta na tentativa ${attempt} de ${request}.`,
      `Não sabe se ${request} teve efeito, e tentará de novo em ${wait}.`,
    ],
    retrying: ({ node, request }, error, wait) => [
      `${node} recebe ${error} para ${request}.`,
      `O desfecho ainda é desconhecido, então tentará de novo em ${wait}.`,
    ],
    retry: ({ node, request }, attempt) => [
      `${node} envia ${request} de novo.`,
      `A tentativa ${attempt} é exatamente a mesma requisição.`,
    ],
    token: (token) => `Seu token é ${token}.`,
    sameToken: (token) => `Leva o mesmo token, ${token}.`,
    newToken: (token, original) =>
      `São os itens de ${original} com um token novo, ${token}, então conta como outra transação.`,
    sdkOf: (node) => `O SDK de ${node}`,
    gaveUp: ({ node, request }, attempt) => [
      `${node} desiste de ${request} na tentativa ${attempt}.`,
      `Sem resposta, nunca saberá se ${request} teve efeito.`,
    ],
    unsure: ({ node, request }, error) => [
      `${node} desiste de ${request} com ${error}.`,
      `As tentativas acabaram, e ${request} ainda pode ter efeito.`,
    ],
    failed: ({ node, request }, error) => [`${node} fica sabendo que ${request} falhou:`, `${error}.`],
    succeeded: ({ node, request }) => [`${node} fica sabendo que ${request} teve sucesso.`],
    read: ({ node, request }, items) => [`${node} recebe o resultado de ${request}:`, `${items}.`],
  },
  routing: {
    transaction: ({ node, request, to }) => [
      `${node} encaminha ${request} para ${to}.`,
      'A requisição está autenticada e é válida, e precisa de um nó que a conduza até o fim.',
    ],
    direct: ({ node, request, to }) => [
      `${node} envia ${request} direto para ${to}.`,
      'Não é uma transação, então dispensa coordenador.',
    ],
    tableRequest: ({ node, to }, operation) => [
      `${node} encaminha ${operation} para ${to},`,
      'que mantém a lista de tabelas.',
    ],
    unknownTable: ({ node, request, to }) => [
      `${node} não conhece uma tabela citada em ${request}.`,
      `Seu cache pode estar velho, então pergunta a ${to}.`,
    ],
    rejected: ({ node, request }, error, why) => [`${node} rejeita ${request} com ${error}:`, why],
    noTable: (table) => `não há nenhuma tabela chamada ${table}.`,
    answered: ({ node, request, to }) => [`${node} devolve a resposta de ${request} para ${to}.`],
    partial: ({ node, request, from }) => [
      `${node} tem a resposta de ${from} para ${request},`,
      'e ainda precisa de mais.',
    ],
    abandoned: ({ node, request }) => [
      `${node} para de insistir em ${request},`,
      'porque o cliente já não espera por esta tentativa.',
    ],
    resending: ({ node, to }, type, tries) => [
      `${node} reenvia ${type} para ${to},`,
      `porque a resposta não veio a tempo. Este é o envio ${tries}.`,
    ],
    redirected: ({ node }, leader) => [`${node} tenta ${leader},`, 'que acaba de ser apontado como líder.'],
    leaderless: ({ node, from }) => [
      `${node} não encontra líder em ${from}.`,
      'Tentará de novo quando o timer de reenvio disparar.',
    ],
    stale: ({ node, from }) => [
      `${node} descobre que ${from} não tem a chave.`,
      'Seu mapa de partições está velho, então precisa de um novo.',
    ],
    refreshed: ({ node, to }, version) => [
      `${node} atualiza seu mapa de partições para a versão ${version}.`,
      to && `Já pode seguir para ${to}.`,
    ],
    noNews: ({ node }) => [`${node} recebe o mapa de partições,`, 'que não é mais novo que o seu.'],
  },
  metadata: {
    lookup: ({ node, from }) => [
      `${node} envia a ${from} o mapa de partições,`,
      'que diz onde fica cada faixa de chaves.',
    ],
    answered: ({ node }, operation) => [`${node} responde a ${operation}`, 'com sua lista de tabelas.'],
    created: ({ node }, table) => [
      `${node} cria a tabela ${table},`,
      'inicia seus storage nodes e anuncia o novo mapa de partições.',
    ],
    deleted: ({ node }, table) => [
      `${node} exclui a tabela ${table},`,
      'para seus storage nodes e anuncia o novo mapa de partições.',
    ],
    splitStarted: ({ node }, parent, child) => [
      `${node} começa a dividir ${parent}.`,
      `A nova partição, ${child}, ficará com a parte alta das chaves.`,
    ],
    passedOn: ({ node, from, to }) => [
      `${node} repassa os itens de ${from} para ${to}.`,
      'Até que cheguem, nenhuma partição responde por eles.',
    ],
    splitFinished: ({ node }, parent, child) => [
      `${node} registra a divisão em ${parent} e ${child}.`,
      'Os outros nós descobrem quando ouvem "não é minha".',
    ],
    splitRefused: ({ node }, partition) => [
      `${node} não pode dividir ${partition}.`,
      'Tem de ser uma partição de uma tabela de usuário, e o cluster tem de comportar mais nós.',
    ],
  },
};
