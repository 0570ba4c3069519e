import type { ClusterText } from '../en/index.ts';

export const imposed: ClusterText['imposed'] = {
  labels: {
    throttle: (request) => `Limitación de ${request}`,
    conflict: (request) => `Conflicto para ${request}`,
    'stale-read': (request) => `Lectura desactualizada para ${request}`,
    lag: (table) => `Los seguidores de ${table} se atrasan`,
    catchUp: (table) => `Los seguidores de ${table} se ponen al día`,
    indexLag: (index) => `El índice ${index} se atrasa`,
    indexCatchUp: (index) => `El índice ${index} se pone al día`,
  },
  stale: (writer) => `Está desactualizado: viene de una copia a la que le falta la escritura de ${writer}.`,
  throttle: (request) => [
    `${request} está por sufrir una limitación.`,
    'Otro tráfico agotó la capacidad que necesita.',
  ],
  conflict: (request) => [
    `${request} está por encontrar un conflicto.`,
    'Una transacción ajena a esta ejecución retiene un item que necesita.',
  ],
  'stale-read': (request) => [
    `${request} irá a una copia atrasada.`,
    'Cualquier copia puede atender una lectura eventualmente consistente.',
  ],
  lag: (table) => [
    `Los seguidores de ${table} empiezan a atrasarse.`,
    'Siguen guardando cada escritura, pero todavía no la aplican.',
  ],
  catchUp: (table) => [
    `Los seguidores de ${table} se ponen al día,`,
    'y aplican las escrituras que guardaron.',
  ],
  throttled: ({ node, request }, error) => [
    `${node} limita ${request} con ${error}.`,
    'Este intento no llega al almacenamiento, así que no cambia nada.',
  ],
  batchCut: ({ node, request }, items) => [
    `${node} deja pasar solo una parte de ${request}.`,
    `La llamada tendrá éxito, con ${items} sin procesar.`,
  ],
  conflicted: ({ node, request }, item) => [
    `${node} rechaza ${request} por un conflicto,`,
    `porque una transacción ajena a esta ejecución retiene ${item}.`,
  ],
  backingOff: ({ node, request }, wait) => [
    `${node} se entera de que ${request} sufrió una limitación.`,
    `Espera, y reintentará en ${wait}.`,
  ],
  passedOn: ({ node }, leader) => [`${node} está atrasado,`, `así que deriva esta lectura a ${leader}.`],
};
