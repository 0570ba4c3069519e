import type { requests as english } from '../en/requests.ts';

export const requests: typeof english = {
  network: {
    ready: ['El clúster está listo.', 'Todavía no se envió nada.'],
    nothing: ['Pasa el tiempo,', 'y nada cambia.'],
    inherited: 'Esto viene del log del líder anterior, así que puede no ser novedad.',
    inheritedDecision: ({ node, request }) => [
      `${node} aplica la decisión sobre ${request} que está en el log del líder anterior.`,
      'El nuevo líder no decide nada de nuevo.',
    ],
    writeLost: 'Su última escritura aún no había llegado al disco, y se pierde.',
    wasCopy: 'Este mensaje era una copia hecha por la red.',
    firedEarly: 'El temporizador se disparó antes de tiempo.',
    down: (type, from, to) => [`Se pierde ${type} de ${from},`, `porque ${to} está caído.`],
    full: (type, from, to) => [`Se pierde ${type} de ${from},`, `porque la cola de ${to} está llena.`],
    cut: (type, from, to) => [`Se pierde ${type} de ${from},`, `porque el camino a ${to} está cortado.`],
    isolated: (type, from, node) => [`Se pierde ${type} de ${from},`, `porque ${node} está aislado.`],
    queued: (type, from, to) => [`${type} de ${from} tiene que esperar,`, `porque ${to} está en pausa.`],
    timerWaits: (node, timer) => [
      `El temporizador de ${timer} de ${node} tiene que esperar,`,
      'porque el nodo está en pausa.',
    ],
    untold: (count) => `El mismo paso atiende ${count} más.`,
    repeat: ({ node }, type) => [
      `${node} ignora un ${type} repetido.`,
      'Ya se había ocupado de eso, así que nada cambia.',
    ],
    lateReply: ({ node, from }, type) => [
      `${node} ignora ${type} de ${from}.`,
      'Ya no espera esa respuesta, que es un duplicado o llega tarde.',
    ],
    lateResponse: ({ node, request }) => [
      `${node} ignora esta respuesta a ${request}.`,
      'El intento al que pertenece ya fue respondido o ya venció.',
    ],
    received: ({ node, message, from }) => [`${node} recibe ${message} de ${from}.`],
    timer: ({ node }, timer) => [`Vence el temporizador de ${timer} de ${node}.`],
  },
  client: {
    started: ({ node, request, to }, operation) => [
      `${node} envía ${request} a ${to}:`,
      `una llamada a ${operation}.`,
    ],
    timedOut: ({ node, request }, attempt, wait) => [
      `${node} no recibe respuesta al intento ${attempt} de ${request}.`,
      `No sabe si ${request} tuvo efecto, y reintentará en ${wait}.`,
    ],
    retrying: ({ node, request }, error, wait) => [
      `${node} recibe ${error} para ${request}.`,
      `Todavía no se conoce el resultado, así que reintentará en ${wait}.`,
    ],
    retry: ({ node, request }, attempt) => [
      `${node} vuelve a enviar ${request}.`,
      `El intento ${attempt} es exactamente el mismo pedido.`,
    ],
    token: (token) => `Su token es ${token}.`,
    sameToken: (token) => `Lleva el mismo token, ${token}.`,
    newToken: (token, original) =>
      `Son los ítems de ${original} con un token nuevo, ${token}, así que cuenta como otra transacción.`,
    sdkOf: (node) => `El SDK de ${node}`,
    gaveUp: ({ node, request }, attempt) => [
      `${node} abandona ${request} en el intento ${attempt}.`,
      `Sin respuesta, nunca sabrá si ${request} tuvo efecto.`,
    ],
    unsure: ({ node, request }, error) => [
      `${node} abandona ${request} con ${error}.`,
      `No le quedan intentos, y ${request} todavía puede tener efecto.`,
    ],
    failed: ({ node, request }, error) => [`${node} se entera de que ${request} falló:`, `${error}.`],
    succeeded: ({ node, request }) => [`${node} se entera de que ${request} tuvo éxito.`],
    read: ({ node, request }, items) => [`${node} recibe el resultado de ${request}:`, `${items}.`],
  },
  routing: {
    transaction: ({ node, request, to }) => [
      `${node} pasa ${request} a ${to}.`,
      'El pedido está autenticado y es válido, y necesita un nodo que lo lleve a cabo.',
    ],
    direct: ({ node, request, to }) => [
      `${node} envía ${request} directo a ${to}.`,
      'No es una transacción, así que no necesita coordinador.',
    ],
    tableRequest: ({ node, to }, operation) => [
      `${node} pasa ${operation} a ${to},`,
      'que lleva la lista de tablas.',
    ],
    unknownTable: ({ node, request, to }) => [
      `${node} no conoce una tabla que nombra ${request}.`,
      `Su caché puede estar vieja, así que le pregunta a ${to}.`,
    ],
    rejected: ({ node, request }, error, why) => [`${node} rechaza ${request} con ${error}:`, why],
    noTable: (table) => `no hay ninguna tabla llamada ${table}.`,
    answered: ({ node, request, to }) => [`${node} devuelve a ${to} la respuesta de ${request}.`],
    partial: ({ node, request, from }) => [
      `${node} tiene la respuesta de ${from} para ${request},`,
      'y todavía necesita más.',
    ],
    abandoned: ({ node, request }) => [
      `${node} deja de insistir con ${request},`,
      'porque el cliente ya no espera este intento.',
    ],
    resending: ({ node, to }, type, tries) => [
      `${node} reenvía ${type} a ${to},`,
      `porque no llegó respuesta a tiempo. Es el envío ${tries}.`,
    ],
    redirected: ({ node }, leader) => [
      `${node} prueba con ${leader},`,
      'porque le acaban de decir que es el líder.',
    ],
    leaderless: ({ node, from }) => [
      `${node} no encuentra líder en ${from}.`,
      'Probará otra vez cuando venza su temporizador de reenvío.',
    ],
    stale: ({ node, from }) => [
      `${node} se entera de que ${from} no tiene la clave.`,
      'Su mapa de particiones está viejo, así que necesita uno nuevo.',
    ],
    refreshed: ({ node, to }, version) => [
      `${node} actualiza su mapa de particiones a la versión ${version}.`,
      to && `Ya puede seguir con ${to}.`,
    ],
    noNews: ({ node }) => [`${node} recibe el mapa de particiones,`, 'que no es más nuevo que el suyo.'],
  },
  metadata: {
    lookup: ({ node, from }) => [
      `${node} envía a ${from} el mapa de particiones,`,
      'que dice dónde está cada rango de claves.',
    ],
    answered: ({ node }, operation) => [`${node} responde ${operation}`, 'con su lista de tablas.'],
    created: ({ node }, table) => [
      `${node} crea la tabla ${table},`,
      'arranca sus storage nodes y anuncia el nuevo mapa de particiones.',
    ],
    deleted: ({ node }, table) => [
      `${node} borra la tabla ${table},`,
      'detiene sus storage nodes y anuncia el nuevo mapa de particiones.',
    ],
    splitStarted: ({ node }, parent, child) => [
      `${node} empieza a dividir ${parent}.`,
      `La nueva partición, ${child}, se llevará la parte alta de sus claves.`,
    ],
    passedOn: ({ node, from, to }) => [
      `${node} pasa los ítems de ${from} a ${to}.`,
      'Hasta que lleguen, ninguna partición responde por ellos.',
    ],
    splitFinished: ({ node }, parent, child) => [
      `${node} registra la división en ${parent} y ${child}.`,
      'Los demás nodos se enteran cuando les responden «no es mía».',
    ],
    splitRefused: ({ node }, partition) => [
      `${node} no puede dividir ${partition}.`,
      'Debe ser una partición de una tabla de usuario, y el clúster debe tener lugar para más nodos.',
    ],
  },
};
