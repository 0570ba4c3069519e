import type { FindingsText } from './en.ts';

const pt: FindingsText = {
  guarantees: {
    'all-or-nothing': {
      name: 'Tudo ou nada',
      meaning: 'Uma transação altera todos os seus itens ou nenhum.',
    },
    'one-decision': {
      name: 'Uma só decisão',
      meaning: 'Uma transação é confirmada ou cancelada, nunca as duas coisas, e o cliente ouve a verdade.',
    },
    'applied-once': {
      name: 'Aplicada uma vez',
      meaning: 'Por mais que suas mensagens se repitam, uma transação tem efeito uma só vez.',
    },
    serializable: {
      name: 'Serializável',
      meaning: 'Executar as requisições uma de cada vez, em alguma ordem, daria os mesmos resultados.',
    },
    'snapshot-isolation': {
      name: 'Isolamento de snapshot',
      meaning:
        'Uma transação lê os itens confirmados como estavam num instante, e duas que se sobrepõem nunca escrevem ambas o mesmo item.',
    },
    'fresh-reads': {
      name: 'Leituras em dia',
      meaning:
        'Uma leitura consistente nunca devolve um valor anterior a outro já confirmado ao cliente ou lido.',
    },
    'nothing-lost': {
      name: 'Nada se perde',
      meaning: 'Uma escrita confirmada ao cliente sobrevive a quedas e a trocas de líder.',
    },
    'index-converges': {
      name: 'Os índices se atualizam',
      meaning:
        'Quando as falhas cessam, cada índice global tem exatamente o que os itens da sua tabela pedem.',
    },
    'nothing-stuck': {
      name: 'Nada fica preso',
      meaning: 'Quando as falhas cessam, toda transação termina e libera seus itens.',
    },
  },
  anomalies: {
    'dirty-read': 'Leitura suja',
    'lost-update': 'Atualização perdida',
    'read-skew': 'Distorção de leitura',
    'write-skew': 'Distorção de escrita',
    'stale-read': 'Leitura desatualizada',
    'write-cycle': 'Ciclo de escritas',
  },
  outages: {
    down: (nodes) => `o cluster estiver sem ${nodes}`,
    isolated: (nodes, count) => `${nodes} ${count === 1 ? 'estiver' : 'estiverem'} em isolamento`,
    noMajority: (partition) => `a partição ${partition} não tiver uma maioria em serviço`,
    cut: (one, other) => `o enlace entre ${one} e ${other} estiver cortado`,
  },
  values: {
    noItem: 'nenhum item',
    onlyKey: 'só a chave',
    without: (attribute) => `sem ${attribute}`,
    someRequest: 'uma transação',
  },
  findings: {
    halfApplied: ({ request, item, otherItem }) =>
      `${request} ficou aplicada pela metade: alterou ${otherItem}, mas nunca alterou ${item}.`,
    neverApplied: ({ request, item }) =>
      `${request} foi confirmada, mas sua escrita em ${item} nunca foi aplicada.`,
    appliedCancelled: ({ request, item }) => `${request} foi cancelada e, mesmo assim, alterou ${item}.`,
    appliedUndecided: ({ request, item }) =>
      `${request} alterou ${item}, mas a decisão de confirmá-la nunca foi registrada.`,
    committedThenCancelled: ({ request }) =>
      `${request} foi decidida duas vezes: primeiro confirmar, depois cancelar.`,
    cancelledThenCommitted: ({ request }) =>
      `${request} foi decidida duas vezes: primeiro cancelar, depois confirmar.`,
    toldSuccess: ({ request }) =>
      `O cliente foi informado de que ${request} teve sucesso, mas ela não tinha sido confirmada.`,
    toldRefused: ({ request }) =>
      `O cliente foi informado de que ${request} foi recusada, mas ela foi confirmada.`,
    appliedTwice: ({ request, item, expected, found }) =>
      `${request} foi aplicada duas vezes a ${item} (primeiro: ${expected}; depois: ${found}).`,
    appliedOver: ({ request, item, expected, found }) =>
      `${request} foi aplicada duas vezes a ${item}. Na segunda, repôs o seu valor (${found}) e apagou uma escrita posterior (${expected}).`,
    committedTwice: ({ request }) =>
      `O cliente pediu ${request} uma vez, mas ela foi executada e confirmada duas vezes.`,
    cycle: (anomaly, requests) =>
      `${anomaly}. Nenhuma ordem serial explica esta execução: em ${requests}, cada uma precisa vir antes da seguinte.`,
    falseCondition: ({ request, item, found }) =>
      `${request} foi adiante em ${item}, embora sua condição ou atualização falhe com o que havia ali (${found}).`,
    falseConditionAfter: ({ request, other, item, found }) =>
      `${request} foi adiante em ${item}, embora sua condição ou atualização falhe com o que ${other} deixou (${found}).`,
    trueCondition: ({ request, item, found }) =>
      `${request} foi recusada por sua condição, que era verdadeira em ${item} (${found}).`,
    wrongWrite: ({ request, item, found, expected }) =>
      `${request} deixou em ${item} um valor (${found}) diferente do que resulta das escritas anteriores (${expected}).`,
    wrongRead: ({ request, item, found, expected }) =>
      `${request} leu em ${item} um valor (${found}) diferente do que as escritas confirmadas produzem (${expected}).`,
    dirtyRead: ({ request, item, found, expected }) =>
      `${request} leu em ${item} um valor (${found}) de uma transação que ainda o retinha. Se ela não for confirmada, o item volta ao anterior (${expected}).`,
    staleAfterWrite: ({ request, other, item, found, expected }) =>
      `${request} encontrou em ${item} um valor antigo (${found}), embora tenha começado quando a escrita de ${other} (${expected}) já tinha resposta.`,
    staleAfterRead: ({ request, other, item, found, expected }) =>
      `${request} encontrou em ${item} um valor antigo (${found}), embora tenha começado quando ${other} já tinha lido um mais recente (${expected}).`,
    lostWrite: ({ request, item, found, expected }) =>
      `A escrita de ${request} em ${item} (${expected}) se perdeu: o armazenamento seguiu com outro valor (${found}).`,
    wrongEntry: ({ item, found, expected }) =>
      `O índice termina com ${found} em ${item}, mas a sua tabela pede ${expected}.`,
    missingEntry: ({ item }) => `O índice termina sem a entrada ${item}, que a sua tabela pede.`,
    strayEntry: ({ item }) => `O índice termina com a entrada ${item}, que nenhum item da sua tabela pede.`,
    streamGap: ({ item, found, expected }) =>
      `Os registros do stream para ${item} levam a ${found}, mas o item seguiu com ${expected}.`,
    unindexed: ({ item }) => `Um índice global continua atrasado em ${item}, e nada vai atualizá-lo.`,
    unindexedInOutage: ({ item }, causes) =>
      `Um índice global continua atrasado em ${item} enquanto ${causes}. Ele se atualiza quando isso termina.`,
    strayValue: ({ item, found, expected }) =>
      `${item} termina com um valor (${found}) diferente do que as escritas confirmadas produzem (${expected}).`,
    held: ({ request, item }) => `${item} continua retido por ${request}, e nada vai liberá-lo.`,
    open: ({ request }) => `O registro de ${request} continua inacabado, e nada vai concluí-lo.`,
    heldWhileDown: ({ request, item }, causes) =>
      `${item} continua retido por ${request} enquanto ${causes}: nenhum outro nó conhece o resultado.`,
    openWhileDown: ({ request }, causes) => `O registro de ${request} continua inacabado enquanto ${causes}.`,
    heldInOutage: ({ request, item }, causes) =>
      `${item} continua retido por ${request} enquanto ${causes}. Ele é liberado quando isso termina.`,
    openInOutage: ({ request }, causes) =>
      `O registro de ${request} continua inacabado enquanto ${causes}. Ele é concluído quando isso termina.`,
    onlyRetries: 'Só restam novas tentativas, e elas não dão em nada.',
    onlyRetriesInOutage: (causes) =>
      `Só restam novas tentativas, e elas não darão em nada enquanto ${causes}.`,
    cutShort: (seconds) =>
      `A execução foi interrompida aos ${seconds} s de tempo simulado, com trabalho ainda em andamento. Seus valores finais não foram julgados.`,
    delayedCredit: ({ request, item }) =>
      `${request} foi confirmada com sua escrita em ${item} ainda numa fila. Até que ela seja entregue, o dinheiro não está em nenhuma das duas contas.`,
    noProgress: (items, error) =>
      `Já sem falhas nem rivais, uma nova transação sobre ${items} ainda falha com ${error}.`,
    partialRead: ({ request, item, otherItem }, writer) =>
      `${request} viu metade de ${writer}: ${otherItem} depois dela e ${item} antes.`,
    partialReads: ({ request, other, item, otherItem }, writer) =>
      `${other} viu o que ${writer} fez em ${otherItem}, mas ${request}, que começou depois, viu ${item} como estava antes de ${writer}.`,
  },
  reasons: {
    'real-time': ({ request, other }) => `${request} recebeu resposta antes de ${other} começar`,
    'write-read': ({ request, other, item, found }) =>
      `${other} leu ${item} como ${request} o deixou (${found})`,
    'read-write': ({ request, other, item, found }) =>
      `${request} leu ${item} (${found}) antes de ${other} alterá-lo`,
    'write-write': ({ request, other, item, found }) =>
      `${other} sobrescreveu o que ${request} deixou em ${item} (${found})`,
  },
};

export default pt;
