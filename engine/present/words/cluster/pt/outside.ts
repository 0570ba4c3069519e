import type { ClusterText } from '../en/index.ts';

export const outside: ClusterText['outside'] = {
  inside: 'Dentro do cluster:',
  calls: ({ node, request }, call) => [`${node} envia ${request} ao cluster:`, `${call}.`],
  commit: (request) => [
    `O cluster decide confirmar ${request}: este é o ponto de commit.`,
    `Falhe o que falhar daqui em diante, ${request} terá efeito por inteiro.`,
  ],
  cancel: (request) => [`O cluster decide cancelar ${request}.`, 'Nenhuma de suas escritas terá efeito.'],
  applies: (request, changes) => [`O cluster aplica ${request}:`, `${changes}.`],
  answers: (request, result) => [`O cluster responde a ${request}:`, `${result}.`],
  confirms: (request) => [`O cluster responde que ${request} teve sucesso.`],
  replayed: (token, request) =>
    `Ele já conhece o token ${token} de ${request}, então repete aquela resposta e não muda nada.`,
  request: (request) => `A requisição ${request}`,
  answer: (request) => `A resposta a ${request}`,
  lost: (what, actor) => [
    `${what} se perde.`,
    `Ninguém avisa ${actor}: uma mensagem perdida parece igual a uma lenta.`,
  ],
  delayed: (what, by) => [`${what} se atrasa ${by}.`],
  duplicated: (what, by) => [`${what} é duplicada.`, `A cópia chega ${by} depois da original.`],
};
