import type en from './bugs.en.ts';

export default {
  bugs: {
    'lost-update': {
      title: 'Actualización perdida',
      story:
        'Ana y Ben depositan 10 cada uno en una cuenta que tiene 100. Cada uno lee el saldo, suma 10 y lo escribe. Todas las llamadas tienen éxito, y las lecturas son fuertemente consistentes. ¿Puede la cuenta acabar en 110?',
      fix: 'La escritura exige ahora que el saldo siga siendo el que se leyó. El depósito más lento se rechaza, y quien lo pidió se entera.',
    },
    'write-skew': {
      title: 'Sesgo de escritura',
      story:
        'Siempre debe haber un médico de guardia. Ana se va si Ben está de guardia, y Ben si lo está Ana. Cada uno escribe solo su propio ítem, en una transacción, así que las escrituras nunca chocan. Pero la lectura no forma parte de ella.',
      fix: 'Un `ConditionCheck` incluye en la transacción el ítem que se leyó, así que la del segundo médico se cancela.',
    },
    'new-token': {
      title: 'Un token nuevo al reintentar',
      story:
        'Un pago se reintenta cuando falla, y lleva un `ClientRequestToken` para que cuente una sola vez. Pero cada intento crea un token nuevo, y un tiempo agotado no dice si el intento anterior se aplicó.',
      fix: 'Un solo token sirve ahora para todos los intentos. DynamoDB lo recuerda diez minutos, y responde a una repetición sin aplicarla.',
    },
    'retried-counter': {
      title: 'Un contador y el reintento del SDK',
      story:
        'Un «me gusta», un `ADD` atómico y ningún bucle a la vista. Pero cuando se pierde una respuesta, el SDK reenvía el pedido por su cuenta, y `UpdateItem` no tiene token con el que reconocer una repetición.',
      fix: 'Para una transacción, el SDK crea un token y lo conserva en sus propios reintentos. La escritura cuesta el doble de capacidad.',
    },
    'unprocessed-items': {
      title: 'Ítems sin procesar',
      story:
        'Un cargador escribe cuatro productos en un lote, y la llamada no lanza ningún error. Pero un lote tiene éxito aunque una parte haya sido limitada: esa parte vuelve en `UnprocessedItems`, y el SDK no la reintenta.',
      fix: 'El cargador reenvía lo que volvió, con una espera creciente, hasta que no queda nada.',
    },
    'stale-read': {
      title: 'Leer la propia escritura',
      story:
        'Ana mejora su cuenta, y el código vuelve a leerla para mostrársela. Por defecto, una lectura es eventualmente consistente: puede responderla cualquier réplica, incluso una que no sabe de la escritura.',
      fix: 'Con `ConsistentRead` responde el líder, que tiene todas las escrituras confirmadas.',
    },
    'unique-by-index': {
      title: 'Unicidad con un índice',
      story:
        'El registro pregunta primero a un índice global si el correo ya está en uso. Ben llega todo un segundo después de Ana, así que apenas parece una carrera. Pero un índice global se actualiza más tarde que su tabla.',
      fix: 'El correo pasa a ser la clave de un segundo ítem, escrito en la misma transacción. Solo la clave de la propia tabla es única.',
    },
    'unfenced-lease': {
      title: 'Un lease sin fencing',
      story:
        'Solo quien tiene un lease de 30 segundos puede editar el informe. Pero un proceso puede quedarse parado más tiempo, en una recolección de basura o en un contenedor congelado, y despertar creyendo que aún lo tiene.',
      fix: 'Cada lease lleva un número creciente, su token de fencing. La escritura se rechaza si ese número ya no es el último.',
    },
    'multi-phase': {
      title: 'La transferencia multifase',
      story:
        'Una transferencia de 250 tal como la da su artículo: bloquear ambas cuentas, guardar sus saldos, escribir los nuevos y desbloquear. Cada paso se puede repetir, así que un proceso de recuperación puede retomarla. ¿Y si el primer worker solo va lento?',
      fix: 'Una fase solo avanza desde la que vio el worker, así que uno tardío no puede guardar saldos que ya cambiaron. Una revisión frena las escrituras tardías, y los bloqueos tardíos se liberan.',
    },
  },
  challenges: {
    'last-tickets': {
      title: 'Las últimas entradas',
      story:
        'Dos servidores venden entradas para una función. Corrige `buy`, que retorna `true` si vende y `false` si no quedan suficientes.',
      rules: [
        'Las existencias nunca bajan de cero.',
        'Las existencias y las compras suman lo que había al principio.',
        '`true` significa que la compra existe, y `false` que no.',
        'Retorna `false` cuando no quedan suficientes entradas, y solo entonces.',
      ],
      hint: 'Dos escrituras que deben ocurrir juntas van en un solo `transactWrite`, con la prueba como condición. Los `CancellationReasons` de una cancelación distinguen una condición fallida de un conflicto.',
    },
    'delivered-twice': {
      title: 'Entregado dos veces',
      story:
        'Una cola entrega cada abono al menos una vez: de nuevo tras una caída, quizá mucho después, y a veces a dos servidores a la vez. Corrige `handle`.',
      rules: [
        'Ningún mensaje se abona más de una vez.',
        'Cuando `handle` ha retornado, su mensaje está abonado.',
      ],
      hint: 'Puede haber una caída entre dos llamadas cualesquiera, vaya cual vaya primero. Haz de la marca en `Handled` y del abono un solo paso, que falle si la marca existe.',
    },
    'invoice-numbers': {
      title: 'Facturas sin huecos',
      story:
        'Tres servidores emiten facturas, y la auditoría no quiere que falte ningún número. Corrige `issue`, que retorna el número de la nueva factura.',
      rules: [
        'Los números de las facturas siguen al valor inicial del contador, sin huecos ni repeticiones.',
        'El contador tiene el último número.',
        'El número que se retorna es el de la factura del cliente.',
      ],
      hint: 'Una transacción no retorna valores, así que lee primero el contador. Luego avánzalo y escribe la factura a la vez, si no se ha movido; si no, inténtalo de nuevo.',
    },
  },
} satisfies typeof en;
