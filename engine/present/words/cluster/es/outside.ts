import type { ClusterText } from '../en/index.ts';

export const outside: ClusterText['outside'] = {
  inside: 'Dentro del clúster:',
  calls: ({ node, request }, call) => [`${node} envía ${request} al clúster:`, `${call}.`],
  commit: (request) => [
    `El clúster decide confirmar ${request}: este es el punto de commit.`,
    `Falle lo que falle desde ahora, ${request} tendrá efecto por completo.`,
  ],
  cancel: (request) => [`El clúster decide cancelar ${request}.`, 'Ninguna de sus escrituras tendrá efecto.'],
  applies: (request, changes) => [`El clúster aplica ${request}:`, `${changes}.`],
  answers: (request, result) => [`El clúster responde a ${request}:`, `${result}.`],
  confirms: (request) => [`El clúster responde que ${request} tuvo éxito.`],
  replayed: (token, request) =>
    `Ya conoce el token ${token} por ${request}, así que repite esa respuesta y no cambia nada.`,
  request: (request) => `El pedido ${request}`,
  answer: (request) => `La respuesta a ${request}`,
  lost: (what, actor) => [
    `${what} se pierde.`,
    `Nadie avisa a ${actor}: un mensaje perdido se ve igual que uno lento.`,
  ],
  delayed: (what, by) => [`${what} se retrasa ${by}.`],
  duplicated: (what, by) => [`${what} se duplica.`, `La copia llega ${by} después del original.`],
};
