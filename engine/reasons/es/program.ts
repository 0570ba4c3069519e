import type en from '../en/program.ts';
import { quote } from '../quote.ts';

const IO: Record<string, string> = {
  network: 'la red real',
  file: 'un archivo real o un import() dinámico',
  process: 'otro proceso',
  timer: 'un temporizador real, de un setTimeout copiado antes de que empezara check()',
};

export default {
  inProgram: (place, why) => `${place}: ${why}`,
  notAFunction: () =>
    'se esperaba una función que check() pueda llamar en cada ejecución, como () => deposit(db, 10)',
  keptActorName: () => 'el nombre de un actor no puede estar vacío, ser "setup" o "verify", ni empezar con ~',
  actorCount: (most) => `se esperaban de 1 a ${String(most)} actores`,
  notAReplay: (text) => `${quote(text)} no es la cadena replay de un fallo`,
  otherActors: (then, now) =>
    `esa cadena replay es de un programa con ${String(then)} actores, y este tiene ${String(now)}`,
  twoChecks: () =>
    'No puede haber dos comprobaciones a la vez, porque cada una toma los temporizadores. Espera cada check() con await',
  fakeTimers: () =>
    'Los temporizadores falsos de las pruebas están activos. check() ya simula el tiempo: desactívalos',
  outsideRun: (operation) =>
    `Se llamó a ${operation} fuera de toda ejecución de check(). Un cliente con clientConfig solo funciona dentro de setup, de un actor o de verify`,
  otherClient: (actor) =>
    `${actor || 'El programa'} usa un cliente del SDK de AWS sin clientConfig, así que sus llamadas no llegan al clúster simulado. Créalo con new DynamoDBClient(clientConfig)`,
  realIo: (actor, kind) =>
    `${actor || 'El programa'} espera E/S real (${IO[kind] ?? 'algo ajeno a la simulación'}), que check() no puede ordenar ni repetir. Hazla antes de check(), o reemplázala. Si es una llamada a DynamoDB, dale clientConfig a su cliente`,
  setupThrew: (thrown) => `setup lanzó ${thrown}`,
  setupNeverEnded: () => 'setup no terminó: espera para siempre, o supera los límites de una ejecución',
  noCalls: (rejection) =>
    `La comprobación no demostró nada: ningún actor hizo una llamada a DynamoDB, o ninguna con un cliente con clientConfig${rejection && `. ${rejection}`}`,
  noneFulfilled: (rejection) =>
    `La comprobación no demostró nada: ningún actor terminó bien ni una vez${rejection && `. ${rejection}`}`,
  neverFulfilled: (actor, rejection) =>
    `La comprobación no demostró nada sobre ${actor}, que no terminó bien ni una vez. ${rejection}`,
  fellSilent: (actor) =>
    `La comprobación no demostró nada sobre ${actor}, que solo hizo llamadas en la primera ejecución. Probablemente hay estado que sobrevive a una ejecución, como una caché o un conjunto de ids ya vistos: créalo en setup`,
  verifyReturnedFalse: () =>
    'verify devolvió false. Para que una ejecución falle debe lanzar un error, como hace assert. Para que pase, no devuelvas nada',
  firstRunNowFails: () =>
    'La primera ejecución pasó, pero falla al repetirla. Quizá haya estado que sobrevive a una ejecución, como una lista o un contador fuera de los actores: créalo en setup',
  otherCall: (id, first, again) =>
    `Una ejecución falló, pero el programa hizo otra cosa al repetirla. La primera llamada distinta es ${id}: primero ${first}, después ${again}. Quizá haya estado que sobrevive a una ejecución: créalo en setup`,
  otherEnd: () =>
    'Una ejecución falló, pero pasó al repetirla con las mismas llamadas. Quizá haya estado que sobrevive a una ejecución: créalo en setup',
} satisfies typeof en;
