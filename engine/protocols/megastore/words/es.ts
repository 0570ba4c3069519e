import { line } from '../../../present/words/wording.ts';
import type { At, MegastoreText } from './en.ts';

const place = ({ group, position }: At) => `la posición ${String(position)} de ${group}`;

const es: MegastoreText = {
  vocabulary: {
    roles: {
      server: 'Servidor de aplicaciones',
    },
    nodes: {
      server: 'Servidor',
      '@logs': 'Logs de los grupos de entidades',
      '@queues': 'Colas entre grupos',
    },
    shortNodes: {
      server: 'Serv.',
    },
    phases: {
      read: 'Lectura',
      commit: 'Commit',
    },
    parts: { credit: 'abono', dequeue: 'salida de la cola' },
    machines: {
      transaction: 'Transacción',
      paxos: 'Paxos de una posición',
      'current-read': 'Lectura actual',
    },
    edges: {
      'transaction begin': 'inicio',
      'transaction paysAnotherGroup': 'dos grupos',
      'transaction reply': 'respuesta',
      'transaction isInLog': 'ya en el log',
      'transaction cannotCredit': 'no es un número',
      'transaction hasWon': 'ganó',
      'transaction retry': 'reintento',
      'transaction give-up': 'muy tarde',
      'paxos write': 'escritura',
      'paxos catch-up': 'hueco',
      'paxos hasAcceptedAnother': 'ya tiene valor',
      'paxos isZeroOpen': 'sin promesas',
      'paxos timeout': 'plazo',
      'paxos learned': 'ya decidido',
      'paxos leaderAgreed': 'concedido',
      'paxos anyRefused': 'rechazado',
      'paxos majorityAgreed': 'mayoría',
      'paxos majorityRefused': 'superado',
      'paxos noneCanBeStale': 'todas lo saben',
      'current-read query': 'consulta',
      'current-read isUpToDate': 'al día',
      'current-read majorityAnswered': 'mayoría',
      'current-read isCaughtUp': 'todo aplicado',
    },
    states: {
      'transaction READING.starting': 'iniciando',
      'transaction READING.payee': 'destino',
      'transaction READING.group': 'su grupo',
      'paxos CHOSEN.waiting': 'esperando',
      'paxos CHOSEN.invalidating': 'invalidando',
    },
    timers: {
      backoff: 'espera aleatoria',
      paxos: 'plazo de Paxos',
    },
    marks: {
      chosen: '{group}@{position} = {writer}',
      lost: '{request} pierde {group}@{position}',
      invalid: '{group} está desactualizado',
      invalidating: 'invalidando',
      enqueued: 'crédito a {payee} en cola',
    },
    columns: {
      group: 'Grupo',
      replica: 'En',
      log: 'Log',
      upToDate: 'Válido',
      payer: 'De',
      payee: 'A',
      position: 'Posición',
    },
  },
  labels: {
    position: (position) => `posición ${String(position)}`,
    dequeue: 'quitar mensaje',
    inLog: 'en el log',
    conflict: 'NO: posición ocupada',
    promised: 'prometido',
    promisedWith: (writer) => `prometido, tiene ${writer}`,
    accepted: 'aceptado',
    outbid: (promised) => `NO: prometió #${String(promised)}`,
    zeroTaken: 'NO: #0 está ocupado',
    nothingNewer: 'nada más nuevo',
    leaseAsked: '¿lease?',
    leaseGranted: 'lease',
  },
  server: {
    reading: ({ node, request, to }, group) =>
      line(
        `${node} empieza ${request} leyendo el grupo de entidades ${group} en ${to}.`,
        'Necesita los ítems y la última posición del log del grupo.',
      ),
    readingPayee: ({ node, request }, group) =>
      line(
        `${node} comprueba primero que ${group} puede recibir el crédito de ${request}.`,
        'Las dos cuentas están en grupos de entidades distintos, así que ninguna transacción puede escribir ambas.',
      ),
    readingPayer: ({ node }, group) => line(`${node} lee ahora el grupo de quien paga, ${group}.`),
    committing: ({ node, request }, at) =>
      line(
        `${node} reúne las mutaciones de ${request} y pide ${place(at)}.`,
        'No tiene ningún lock: gana quien consiga primero esa posición.',
      ),
    debiting: ({ node, request }, at, payee) =>
      line(
        `${node} pide ${place(at)} para el débito de ${request}.`,
        `La misma entrada del log lleva un mensaje de cola con el crédito para ${payee}.`,
      ),
    refusing: ({ node, request }, at, item) =>
      line(
        `${node} ve que ${request} no puede escribir ${item}.`,
        `Lo anota en ${place(at)}, para que ninguna copia de la solicitud tenga éxito después.`,
      ),
    lost: ({ node, request }, at, rival) =>
      line(
        `${request} perdió ${place(at)}, y el log avanzó hasta ${rival}.`,
        `Lo que leyó está desactualizado, así que ${node} la aborta y empezará de nuevo.`,
      ),
    lostToUnrelated: ({ node, request }, at, rival) =>
      line(
        `${request} perdió ${place(at)}, y el log avanzó hasta ${rival}.`,
        `Sus ítems no cambiaron, pero un grupo tiene un solo log. ${node} empezará de nuevo.`,
      ),
    retrying: ({ node, request }, group) =>
      line(`${node} empieza ${request} de nuevo, con otra lectura de ${group}.`),
    won: ({ node, request }, group) =>
      line(`${node} se entera de que ${request} está en el log de ${group}.`, 'Eso fija su resultado allí.'),
    knownBefore: ({ node, request }) =>
      line(
        `${node} no ejecuta ${request}.`,
        'El grupo ya tiene su resultado, o la solicitud es demasiado vieja para saberlo.',
      ),
    abandoned: ({ node, request }) =>
      line(
        `${node} deja de trabajar en ${request}.`,
        'Lo que propuso aún puede ser elegido, así que no puede decir que falló.',
      ),
    delivering: ({ node, request }, group) =>
      line(
        `${node} toma el mensaje de cola de ${request} y lee ${group}.`,
        'Hasta que se confirme esta segunda transacción, el dinero no está en ninguna de las cuentas.',
      ),
    credited: ({ node, request }) =>
      line(
        `El crédito de ${request} está en el log, con un recibo.`,
        `${node} lee el grupo de quien paga para quitar el mensaje.`,
      ),
    creditedBefore: ({ node, request }) =>
      line(
        `${node} encuentra un recibo de ${request} y no lo acredita otra vez.`,
        'Solo falta quitar el mensaje.',
      ),
    dequeuing: ({ node, request }, at) =>
      line(`${node} pide ${place(at)} para quitar el mensaje de ${request}.`),
    dequeued: ({ node, request }) => line(`${node} ve que el mensaje de ${request} salió de su cola.`),
    getting: ({ node, to }) =>
      line(`${node} pide a ${to} una lectura actual.`, 'No toma ningún lock ni ninguna posición del log.'),
    got: ({ node, request }) => line(`${node} tiene todos los ítems de ${request} y responde.`),
  },
  replica: {
    lastPosition: (position) => `el log termina en la posición ${String(position)}`,
    readLocally: ({ node }, found) =>
      line(
        `${node} lee localmente: ${found}.`,
        'Su coordinador dice que está al día, así que no consulta a otra réplica.',
      ),
    readWaits: ({ node, request }) =>
      line(`${node} retiene la lectura de ${request}.`, 'Aceptó una entrada que todavía no puede aplicar.'),
    majorityRead: ({ node, request }) =>
      line(
        `${node} no puede leer localmente para ${request}.`,
        'Su coordinador no responde por ella, así que pide la última posición a una mayoría.',
      ),
    tellingPosition: ({ node, from }) => line(`${node} le dice a ${from} la posición más alta que vio.`),
    readAfterCatchup: ({ node, request }, found) =>
      line(`${node} se puso al día y lee para ${request}: ${found}.`),
    catchingUp: ({ node }, at) => line(`A ${node} le falta ${place(at)}, y la pide a las otras réplicas.`),
    sendingEntries: ({ node, from }, at) =>
      line(`${node} ya aplicó ${place(at)} y envía la entrada a ${from}.`),
    noEntries: ({ node }) => line(`${node} tampoco aplicó esa posición.`),
    askingLeader: ({ node, request }, at, leader) =>
      line(
        `${node} pide a ${leader} que acepte ${request} como propuesta 0.`,
        `Esa réplica lidera ${place(at)} y da el 0 al primero que lo pide.`,
      ),
    acceptingZero: ({ node }, at, writer) =>
      line(
        `${node} tiene la propuesta 0 para ${place(at)} y pide a las otras réplicas que acepten ${writer}.`,
        'Es la vía rápida: no hay fase de preparación.',
      ),
    zeroTaken: ({ node, request }, at) =>
      line(`${node} rechaza ${request}.`, `Otro escritor ya tiene la propuesta 0 para ${place(at)}.`),
    preparing: ({ node }, at, number) =>
      line(
        `${node} prepara la propuesta ${String(number)} para ${place(at)}.`,
        'Sin la vía rápida, primero necesita promesas de una mayoría.',
      ),
    promised: ({ node }, number, writer) =>
      line(
        `${node} promete no aceptar nada por debajo de la propuesta ${String(number)}.`,
        writer && `Antes aceptó ${writer}, y lo dice.`,
      ),
    outbid: ({ node }, number, promised) =>
      line(
        `${node} rechaza la propuesta ${String(number)}.`,
        `Prometió no aceptar nada por debajo de ${String(promised)}.`,
      ),
    accepting: ({ node }, at, writer) =>
      line(`${node} tiene promesas de una mayoría y les pide que acepten ${writer} para ${place(at)}.`),
    adopting: ({ node }, at, writer) =>
      line(
        `${node} tiene promesas de una mayoría y propone ${writer} para ${place(at)}.`,
        'Un valor que pudo ser elegido va antes que el suyo. Si no hay ninguno, propone un no-op.',
      ),
    accepted: ({ node }, at) => line(`${node} acepta la entrada para ${place(at)} y la escribe en disco.`),
    counting: ({ node, from }) => line(`${node} cuenta la respuesta de ${from} y espera más.`),
    resending: ({ node }, type, peers) => line(`${node} vuelve a enviar ${type} a ${peers}.`),
    backingOff: ({ node }) =>
      line(
        `Otra propuesta superó a la de ${node}.`,
        'Espera un tiempo aleatorio antes de probar un número más alto.',
      ),
    chosen: (_, at, writer) =>
      line(
        `${writer} ganó ${place(at)}: una mayoría la aceptó.`,
        'Nadie puede verla hasta que las otras réplicas la acepten o sean invalidadas.',
      ),
    chosenForOther: ({ request }) => line(`${request} ya es durable, aunque su propia ronda nunca terminó.`),
    invalidating: ({ node }, at, peers) =>
      line(
        `${node} avisa al coordinador de ${peers} que le falta ${place(at)}.`,
        'La escritura espera una respuesta, o a que venza el lease de ese coordinador.',
      ),
    invalidated: ({ node }, at) =>
      line(
        `El coordinador de ${node} anota que le falta ${place(at)}.`,
        'Hasta que se aplique aquí, las lecturas del grupo deben consultar a una mayoría.',
      ),
    applied: ({ node }, at, writer, changes) =>
      line(`${node} aplica ${place(at)}, que ganó ${writer}.`, changes && `Resultado: ${changes}.`),
    appliedAfterLease: ({ node }, at, writer, changes) =>
      line(
        `Venció el lease del coordinador que no responde, así que ${node} aplica ${place(at)}, que ganó ${writer}.`,
        changes && `Resultado: ${changes}.`,
      ),
    learned: ({ node }, at, writer) =>
      line(`${node} se entera de que ${writer} ganó ${place(at)} y la aplica.`),
    commitWaits: ({ node, request }) =>
      line(`${node} retiene el commit de ${request}.`, 'Otra entrada ya va camino del log del grupo.'),
    commitLost: ({ node, request, to }) =>
      line(`${node} le dice a ${to} que otra entrada tiene la posición de ${request}.`),
    commitKnown: ({ node, request, to }) => line(`${node} le dice a ${to} lo que el log dice de ${request}.`),
    movedOn: ({ node, request }, at) =>
      line(
        `${request} perdió su posición, pero ${node} la propone igualmente para ${place(at)}.`,
        'Sus mutaciones vienen de una lectura que ya está desactualizada.',
      ),
    handingOut: ({ node, request, to }) =>
      line(`${node} todavía tiene el mensaje de ${request} en una cola y se lo pasa a ${to}.`),
    askingForLeases: ({ node }) =>
      line(`${node} pide a las otras réplicas que renueven el lease de su coordinador.`),
    grantingLease: ({ node, from }) =>
      line(`${node} da un lease a ${from}.`, 'Con él van las posiciones que pueden faltarle.'),
    leaseRenewed: ({ node, from }) => line(`El coordinador de ${node} tiene un nuevo lease de ${from}.`),
    sealing: ({ node }) =>
      line(
        `${node} deja de atender los grupos de entidades que la división traslada.`,
        'Sus logs se cierran con lo que aceptó cada réplica.',
      ),
    installing: ({ node }) =>
      line(
        `${node} tiene los grupos de entidades de la división.`,
        'Se atienden cuando todas las réplicas los tienen.',
      ),
  },
};

export default es;
