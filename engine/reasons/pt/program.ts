import type en from '../en/program.ts';
import { quote } from '../quote.ts';

const IO: Record<string, string> = {
  network: 'a rede real',
  file: 'um arquivo real ou um import() dinâmico',
  process: 'outro processo',
  timer: 'um temporizador real, de um setTimeout copiado antes de check() começar',
};

export default {
  inProgram: (place, why) => `${place}: ${why}`,
  notAFunction: () =>
    'esperava-se uma função que check() possa chamar em cada execução, como () => deposit(db, 10)',
  keptActorName: () => 'o nome de um ator não pode ser vazio, "setup" ou "verify", nem começar com ~',
  actorCount: (most) => `esperavam-se de 1 a ${String(most)} atores`,
  notAReplay: (text) => `${quote(text)} não é a string replay de uma falha`,
  otherActors: (then, now) =>
    `essa string replay é de um programa com ${String(then)} atores, e este tem ${String(now)}`,
  twoChecks: () =>
    'Não pode haver duas verificações ao mesmo tempo, porque cada uma assume os temporizadores. Aguarde cada check() com await',
  fakeTimers: () =>
    'Os temporizadores falsos dos testes estão ligados. check() já simula o tempo: desligue-os',
  outsideRun: (operation) =>
    `${operation} foi chamada fora de qualquer execução de check(). Um cliente com clientConfig só funciona dentro de setup, de um ator ou de verify`,
  otherClient: (actor) =>
    `${actor || 'O programa'} usa um cliente do SDK da AWS sem clientConfig, então suas chamadas não chegam ao cluster simulado. Crie-o com new DynamoDBClient(clientConfig)`,
  realIo: (actor, kind) =>
    `${actor || 'O programa'} espera E/S real (${IO[kind] ?? 'algo de fora da simulação'}), que check() não consegue ordenar nem repetir. Faça isso antes de check(), ou substitua. Se for uma chamada ao DynamoDB, dê clientConfig ao cliente`,
  setupThrew: (thrown) => `setup lançou ${thrown}`,
  setupNeverEnded: () => 'setup não terminou: espera para sempre, ou passa dos limites de uma execução',
  noCalls: (rejection) =>
    `A verificação não provou nada: nenhum ator fez uma chamada ao DynamoDB, ou nenhuma por um cliente com clientConfig${rejection && `. ${rejection}`}`,
  noneFulfilled: (rejection) =>
    `A verificação não provou nada: nenhum ator terminou bem sequer uma vez${rejection && `. ${rejection}`}`,
  neverFulfilled: (actor, rejection) =>
    `A verificação não provou nada sobre ${actor}, que não terminou bem sequer uma vez. ${rejection}`,
  fellSilent: (actor) =>
    `A verificação não provou nada sobre ${actor}, que só fez chamadas na primeira execução. Provavelmente há estado que sobrevive a uma execução, como um cache ou um conjunto de ids já vistos: crie-o em setup`,
  verifyReturnedFalse: () =>
    'verify devolveu false. Para uma execução falhar, ele deve lançar um erro, como assert faz. Para passar, não devolva nada',
  firstRunNowFails: () =>
    'A primeira execução passou, mas falha ao ser repetida. Talvez haja estado que sobrevive a uma execução, como uma lista ou um contador fora dos atores: crie-o em setup',
  otherCall: (id, first, again) =>
    `Uma execução falhou, mas o programa fez outra coisa ao repeti-la. A primeira chamada diferente é ${id}: primeiro ${first}, depois ${again}. Talvez haja estado que sobrevive a uma execução: crie-o em setup`,
  otherEnd: () =>
    'Uma execução falhou, mas passou ao ser repetida com as mesmas chamadas. Talvez haja estado que sobrevive a uma execução: crie-o em setup',
} satisfies typeof en;
