/**
 * The protocol of "Distributed Transactions at Scale in Amazon DynamoDB" (Idziorek et al., USENIX ATC 2023). Its
 * Listing 2 is coordinator/write-machine.ts, Listing 3 is storage/prepare.ts, and Listing 4 is storage/commit.ts.
 */
import { SERIALIZABLE_GUARANTEES, type OwnStorage, type Protocol } from '../../cluster/index.ts';
import { readMachine } from './coordinator/read-machine.ts';
import { coordinatorRole } from './coordinator/role.ts';
import { writeMachine } from './coordinator/write-machine.ts';
import { PHASES, refusalIn, type DynamoEvent } from './events.ts';
import { ledgerTable } from './ledger.ts';
import { MESSAGE_TYPES, UNREAD_FIELDS } from './messages.ts';
import { OPTIMIZATIONS, realTimeOrder } from './optimizations/list.ts';
import { oneRoundMachine } from './optimizations/one-round-machine.ts';
import { OptimizedParticipant } from './optimizations/participant.ts';
import { recoveryMachine } from './recovery/machine.ts';
import { recoveryRole } from './recovery/role.ts';
import { SAFEGUARDS } from './safeguards.ts';
import { itemMachine } from './storage/item-machine.ts';
import { layout, timestampOf, type ItemMetadata, type PartitionMetadata } from './storage/item.ts';
import { StorageParticipant } from './storage/participant.ts';
import { Partition } from './storage/partition.ts';

const storage: OwnStorage<ItemMetadata, PartitionMetadata> = {
  ...layout,
  participant(store, effects, config) {
    const partition = new Partition(store, effects, config);
    return config.optimizations.size > 0
      ? new OptimizedParticipant(partition)
      : new StorageParticipant(partition);
  },
  describeItem: (own) => ({ stamp: { stamp: timestampOf(own) } }),
  describePartition: ({ maxDeleteTimestamp: stamp }) => ({
    maxDeleteTimestamp: stamp > 0 ? { stamp } : undefined,
  }),
};

export const dynamodb: Protocol<'dynamodb'> = {
  id: 'dynamodb',
  words: () => import('./words/index.ts'),
  roles: [coordinatorRole, recoveryRole],
  storage,
  tables: [ledgerTable],
  safeguards: SAFEGUARDS,
  optimizations: OPTIMIZATIONS,
  messageTypes: MESSAGE_TYPES,
  unreadFields: UNREAD_FIELDS,
  machines: [writeMachine, readMachine, oneRoundMachine, itemMachine, recoveryMachine],
  phases: PHASES,
  refusal: (event) => refusalIn(event as DynamoEvent),
  promises: (config) => ({ guarantees: SERIALIZABLE_GUARANTEES, realTime: realTimeOrder(config) }),
};
