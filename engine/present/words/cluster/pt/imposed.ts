import type { ClusterText } from '../en/index.ts';

export const imposed: ClusterText['imposed'] = {
  labels: {
    throttle: (request) => `Limitação de ${request}`,
    conflict: (request) => `Conflito para ${request}`,
    'stale-read': (request) => `Leitura desatualizada para ${request}`,
    lag: (table) => `Os seguidores de ${table} se atrasam`,
    catchUp: (table) => `Os seguidores de ${table} se atualizam`,
    indexLag: (index) => `O índice ${index} se atrasa`,
    indexCatchUp: (index) => `O índice ${index} se atualiza`,
  },
  stale: (writer) => `Está desatualizado: vem de uma cópia que não tem a escrita de ${writer}.`,
  throttle: (request) => [
    `${request} está prestes a sofrer uma limitação.`,
    'Outro tráfego esgotou a capacidade necessária.',
  ],
  conflict: (request) => [
    `${request} está prestes a encontrar um conflito.`,
    'Uma transação de fora desta execução retém um item necessário.',
  ],
  'stale-read': (request) => [
    `${request} irá para uma cópia atrasada.`,
    'Qualquer cópia pode atender uma leitura eventualmente consistente.',
  ],
  lag: (table) => [
    `Os seguidores de ${table} começam a se atrasar.`,
    'Eles continuam guardando cada escrita, mas ainda não a aplicam.',
  ],
  catchUp: (table) => [`Os seguidores de ${table} se atualizam,`, 'e aplicam as escritas que guardaram.'],
  throttled: ({ node, request }, error) => [
    `${node} limita ${request} com ${error}.`,
    'Esta tentativa não chega ao armazenamento, então não muda nada.',
  ],
  batchCut: ({ node, request }, items) => [
    `${node} deixa passar só uma parte de ${request}.`,
    `A chamada terá sucesso, com ${items} sem processar.`,
  ],
  conflicted: ({ node, request }, item) => [
    `${node} recusa ${request} por conflito,`,
    `porque uma transação de fora desta execução retém ${item}.`,
  ],
  backingOff: ({ node, request }, wait) => [
    `${node} fica sabendo que ${request} sofreu uma limitação.`,
    `Ele espera, e tentará de novo em ${wait}.`,
  ],
  passedOn: ({ node }, leader) => [`${node} está atrasado,`, `então encaminha esta leitura para ${leader}.`],
};
