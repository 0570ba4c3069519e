import type { FindingsText } from './en.ts';

const es: FindingsText = {
  guarantees: {
    'all-or-nothing': { name: 'Todo o nada', meaning: 'Una transacción cambia todos sus ítems o ninguno.' },
    'one-decision': {
      name: 'Una sola decisión',
      meaning:
        'Una transacción se confirma o se cancela, nunca ambas cosas, y al cliente se le dice la verdad.',
    },
    'applied-once': {
      name: 'Aplicada una vez',
      meaning: 'Por más que se repitan sus mensajes, una transacción surte efecto una sola vez.',
    },
    serializable: {
      name: 'Serializable',
      meaning: 'Ejecutar los pedidos de uno en uno, en algún orden, daría los mismos resultados.',
    },
    'snapshot-isolation': {
      name: 'Aislamiento de instantánea',
      meaning:
        'Una transacción lee los ítems confirmados tal como estaban en un instante, y dos que se solapan nunca escriben ambas el mismo ítem.',
    },
    'fresh-reads': {
      name: 'Lecturas al día',
      meaning:
        'Una lectura consistente nunca devuelve un valor anterior a otro ya confirmado al cliente o leído.',
    },
    'nothing-lost': {
      name: 'Nada se pierde',
      meaning: 'Una escritura confirmada al cliente sobrevive a las caídas y a los cambios de líder.',
    },
    'index-converges': {
      name: 'Los índices se ponen al día',
      meaning: 'Cuando cesan las fallas, cada índice global tiene justo lo que piden los ítems de su tabla.',
    },
    'nothing-stuck': {
      name: 'Nada se atasca',
      meaning: 'Cuando cesan los fallos, toda transacción termina y libera sus ítems.',
    },
  },
  anomalies: {
    'dirty-read': 'Lectura sucia',
    'lost-update': 'Actualización perdida',
    'read-skew': 'Sesgo de lectura',
    'write-skew': 'Sesgo de escritura',
    'stale-read': 'Lectura desactualizada',
    'write-cycle': 'Ciclo de escrituras',
  },
  outages: {
    down: (nodes) => `el clúster esté sin ${nodes}`,
    isolated: (nodes, count) => `${nodes} ${count === 1 ? 'esté' : 'estén'} en aislamiento`,
    noMajority: (partition) => `la partición ${partition} no tenga una mayoría en servicio`,
    cut: (one, other) => `el enlace entre ${one} y ${other} esté cortado`,
  },
  values: {
    noItem: 'ningún ítem',
    onlyKey: 'solo su clave',
    without: (attribute) => `sin ${attribute}`,
    someRequest: 'una transacción',
  },
  findings: {
    halfApplied: ({ request, item, otherItem }) =>
      `${request} quedó aplicada a medias: cambió ${otherItem}, pero nunca cambió ${item}.`,
    neverApplied: ({ request, item }) =>
      `${request} se confirmó, pero su escritura en ${item} nunca se aplicó.`,
    appliedCancelled: ({ request, item }) => `${request} se canceló y, aun así, cambió ${item}.`,
    appliedUndecided: ({ request, item }) =>
      `${request} cambió ${item}, pero nunca se registró la decisión de confirmarla.`,
    committedThenCancelled: ({ request }) =>
      `${request} se decidió dos veces: primero confirmar y luego cancelar.`,
    cancelledThenCommitted: ({ request }) =>
      `${request} se decidió dos veces: primero cancelar y luego confirmar.`,
    toldSuccess: ({ request }) =>
      `Al cliente se le dijo que ${request} tuvo éxito, pero no se había confirmado.`,
    toldRefused: ({ request }) => `Al cliente se le dijo que ${request} fue rechazada, pero se confirmó.`,
    appliedTwice: ({ request, item, expected, found }) =>
      `${request} se aplicó dos veces a ${item} (primero: ${expected}; después: ${found}).`,
    appliedOver: ({ request, item, expected, found }) =>
      `${request} se aplicó dos veces a ${item}. La segunda vez repuso su valor (${found}) y borró una escritura posterior (${expected}).`,
    committedTwice: ({ request }) =>
      `El cliente pidió ${request} una vez, pero se ejecutó y se confirmó dos veces.`,
    cycle: (anomaly, requests) =>
      `${anomaly}. Ningún orden serial explica esta ejecución: en ${requests}, cada una debe ir antes que la siguiente.`,
    falseCondition: ({ request, item, found }) =>
      `${request} siguió adelante en ${item}, aunque su condición o actualización falla con lo que había (${found}).`,
    falseConditionAfter: ({ request, other, item, found }) =>
      `${request} siguió adelante en ${item}, aunque su condición o actualización falla con lo que dejó ${other} (${found}).`,
    trueCondition: ({ request, item, found }) =>
      `${request} fue rechazada por su condición, que sí se cumplía en ${item} (${found}).`,
    wrongWrite: ({ request, item, found, expected }) =>
      `${request} dejó en ${item} un valor (${found}) distinto del que resulta de las escrituras anteriores (${expected}).`,
    wrongRead: ({ request, item, found, expected }) =>
      `${request} leyó en ${item} un valor (${found}) distinto del que dan las escrituras confirmadas (${expected}).`,
    dirtyRead: ({ request, item, found, expected }) =>
      `${request} leyó en ${item} un valor (${found}) de una transacción que aún lo retenía. Si esa no se confirma, el ítem vuelve al anterior (${expected}).`,
    staleAfterWrite: ({ request, other, item, found, expected }) =>
      `${request} encontró en ${item} un valor antiguo (${found}), aunque empezó cuando la escritura de ${other} (${expected}) ya tenía respuesta.`,
    staleAfterRead: ({ request, other, item, found, expected }) =>
      `${request} encontró en ${item} un valor antiguo (${found}), aunque empezó cuando ${other} ya había leído uno más reciente (${expected}).`,
    lostWrite: ({ request, item, found, expected }) =>
      `La escritura de ${request} en ${item} (${expected}) se perdió: el almacenamiento siguió con otro valor (${found}).`,
    wrongEntry: ({ item, found, expected }) =>
      `El índice termina con ${found} en ${item}, pero su tabla pide ${expected}.`,
    missingEntry: ({ item }) => `El índice termina sin la entrada ${item}, que su tabla pide.`,
    strayEntry: ({ item }) => `El índice termina con la entrada ${item}, que ningún ítem de su tabla pide.`,
    streamGap: ({ item, found, expected }) =>
      `Los registros del stream para ${item} llevan a ${found}, pero el ítem siguió con ${expected}.`,
    unindexed: ({ item }) => `Un índice global sigue atrasado en ${item}, y nada lo pondrá al día.`,
    unindexedInOutage: ({ item }, causes) =>
      `Un índice global sigue atrasado en ${item} mientras ${causes}. Se pone al día cuando eso termina.`,
    strayValue: ({ item, found, expected }) =>
      `${item} termina con un valor (${found}) distinto del que dan las escrituras confirmadas (${expected}).`,
    held: ({ request, item }) => `${item} sigue retenido por ${request}, y nada va a liberarlo.`,
    open: ({ request }) => `El registro de ${request} sigue sin terminar, y nada va a terminarlo.`,
    heldWhileDown: ({ request, item }, causes) =>
      `${item} sigue retenido por ${request} mientras ${causes}: ningún otro nodo conoce el resultado.`,
    openWhileDown: ({ request }, causes) =>
      `El registro de ${request} sigue sin terminar mientras ${causes}.`,
    heldInOutage: ({ request, item }, causes) =>
      `${item} sigue retenido por ${request} mientras ${causes}. Se libera cuando eso termina.`,
    openInOutage: ({ request }, causes) =>
      `El registro de ${request} sigue sin terminar mientras ${causes}. Se completa cuando eso termina.`,
    onlyRetries: 'Solo quedan reintentos, y no logran nada.',
    onlyRetriesInOutage: (causes) => `Solo quedan reintentos, y no lograrán nada mientras ${causes}.`,
    cutShort: (seconds) =>
      `La ejecución se detuvo a los ${seconds} s de tiempo simulado, con trabajo aún en curso. Sus valores finales no se juzgaron.`,
    delayedCredit: ({ request, item }) =>
      `${request} se confirmó con su escritura en ${item} todavía en una cola. Hasta que se entregue, el dinero no está en ninguna de las dos cuentas.`,
    noProgress: (items, error) =>
      `Ya sin fallos ni rivales, una transacción nueva sobre ${items} sigue fallando con ${error}.`,
    partialRead: ({ request, item, otherItem }, writer) =>
      `${request} vio la mitad de ${writer}: ${otherItem} después de ella y ${item} antes.`,
    partialReads: ({ request, other, item, otherItem }, writer) =>
      `${other} vio lo que ${writer} hizo en ${otherItem}, pero ${request}, que empezó después, vio ${item} como estaba antes de ${writer}.`,
  },
  reasons: {
    'real-time': ({ request, other }) => `${request} recibió respuesta antes de que empezara ${other}`,
    'write-read': ({ request, other, item, found }) =>
      `${other} leyó ${item} tal como lo dejó ${request} (${found})`,
    'read-write': ({ request, other, item, found }) =>
      `${request} leyó ${item} (${found}) antes de que ${other} lo cambiara`,
    'write-write': ({ request, other, item, found }) =>
      `${other} sobrescribió lo que ${request} dejó en ${item} (${found})`,
  },
};

export default es;
