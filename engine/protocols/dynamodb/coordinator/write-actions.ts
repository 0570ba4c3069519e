import { answerFor, isCommitted, type Write } from '../../../cluster/index.ts';
import { errors, NO_ANSWER } from '../../../data/index.ts';
import { required } from '../../../kernel/index.ts';
import * as ledger from '../ledger.ts';
import type { Decision, Prepare } from '../messages.ts';
import type { Coordinator } from './coordinator.ts';
import { recordOf, type TokenKnown, type Votes, type WriteEvent, type Writing } from './writing.ts';

const KEY_BYTES = 50;

export function createRecord(writing: Writing, coordinator: Coordinator): void {
  writeLedger(writing, coordinator, ledger.create(writing.key, recordOf(writing)));
}

export function replaceRecord(writing: Writing, coordinator: Coordinator, { known }: TokenKnown): void {
  writeLedger(writing, coordinator, ledger.create(writing.key, recordOf(writing), known));
}

export function claimRecord(writing: Writing, coordinator: Coordinator): void {
  const { key, ticket, request } = writing;
  const { context } = coordinator;
  context.emit?.({ kind: 'taking-over', request });
  writeLedger(writing, coordinator, ledger.takeOver(key, ticket, context.self, context.now()));
}

/** A resumed transaction keeps its stamp, or it could be applied twice. */
export function sendPrepare(writing: Writing, coordinator: Coordinator): void {
  const { ticket, request } = writing;
  const { id: record, stamp, operations } = recordOf(writing);
  writing.votes = [];
  coordinator.enterPhase(writing, 'prepare');
  coordinator.emit?.({ kind: 'preparing', request });
  coordinator.courier.send<Prepare>({
    type: 'PREPARE',
    request,
    ticket,
    round: 'prepare',
    access: 'write',
    actions: operations.actions,
    transaction: ticket,
    stamp,
    record,
  });
}

export function countVotes(writing: Writing, { courier, emit }: Coordinator, { votes }: Votes): void {
  const counted = required(writing.votes, 'an open vote');
  for (const vote of votes) counted[vote.index] = vote;
  const missing = courier.unanswered(writing.ticket).length;
  emit?.({ kind: 'votes-counted', request: writing.request, votes, missing });
}

/** Silence counts as a refusal. Nothing is decided until the ledger says so. */
export function proposeDecision(writing: Writing, coordinator: Coordinator): void {
  // With `ledger-before-prepare` off there is no record yet. The machine comes back here once there is.
  if (!writing.isRecorded) return createRecord(writing, coordinator);
  const { context, config } = coordinator;
  const { key, request } = writing;
  const record = recordOf(writing);
  const votes = record.operations.actions.map(
    ({ index }) => writing.votes?.[index] ?? { index, accepted: false as const, reason: NO_ANSWER },
  );
  if (context.emit) {
    const commit = isCommitted({ votes });
    const silent = votes.filter(({ index }) => !writing.votes?.[index]).length;
    coordinator.enterPhase(writing, commit ? 'commit' : 'cancel');
    context.emit({ kind: 'decision-proposed', request, state: commit ? 'COMMITTING' : 'CANCELLING', silent });
  }
  writeLedger(writing, coordinator, ledger.decide(key, record, votes, context.self, context.now(), config));
}

export function sendCommit(writing: Writing, coordinator: Coordinator): void {
  sendDecision(writing, coordinator, 'commit');
}

export function sendCancel(writing: Writing, coordinator: Coordinator): void {
  sendDecision(writing, coordinator, 'cancel');
}

export function countAcknowledgements(writing: Writing, { courier, emit }: Coordinator): void {
  if (!emit) return;
  const { request, ticket } = writing;
  const expected = recordOf(writing).operations.actions.length;
  const received = expected - courier.unanswered(ticket).length;
  const state = writing.state === 'COMMITTING' ? 'COMMITTING' : 'CANCELLING';
  emit({ kind: 'acknowledgements-counted', request, state, received, expected });
}

export function recordCompletion(writing: Writing, coordinator: Coordinator): void {
  const { context, config } = coordinator;
  writeLedger(writing, coordinator, ledger.complete(writing.key, recordOf(writing), context.now(), config));
}

/** The outcome is in the record that it obeyed or, if another coordinator did all the work, in the completed one. */
export function answerClient(writing: Writing, coordinator: Coordinator, event: WriteEvent): void {
  if (!writing.caller) return;
  const record = recordOf(writing);
  const decided = record.outcome === undefined && event.type === 'recorded' ? event.record : record;
  coordinator.answer(writing, answerFor(decided, record.operations, false));
}

export function answerRepeat(writing: Writing, coordinator: Coordinator, { repeat }: TokenKnown): void {
  coordinator.answer(writing, required(repeat, 'an answer to the repeat').answer);
}

export function answerUnknown(writing: Writing, coordinator: Coordinator): void {
  coordinator.answer(writing, { error: errors.internal });
}

function sendDecision(writing: Writing, coordinator: Coordinator, round: 'commit' | 'cancel'): void {
  const { ticket, request } = writing;
  const { stamp, operations } = recordOf(writing);
  // The record has the votes that count. Keeping its own would tell apart states that act alike.
  writing.votes = undefined;
  coordinator.enterPhase(writing, round);
  coordinator.courier.send<Decision>({
    type: round === 'commit' ? 'COMMIT' : 'CANCEL',
    request,
    ticket,
    round,
    access: 'write',
    actions: operations.actions.map(({ index, key }) => ({ index, key, bytes: KEY_BYTES })),
    transaction: ticket,
    stamp,
  });
}

function writeLedger(writing: Writing, { courier, context }: Coordinator, write: ledger.LedgerWrite): void {
  const { request, ticket, caller } = writing;
  // A new record is dated by the call, so that a copy which outlives the token's record is refused and not run again.
  const issuedAt = (write.action.kind === 'put' ? caller?.issuedAt : undefined) ?? context.now();
  courier.send<Write>({
    type: 'LEDGER_WRITE',
    request,
    ticket,
    round: write.round,
    access: 'write',
    actions: [write.action],
    issuedAt,
    forClient: false,
  });
}
