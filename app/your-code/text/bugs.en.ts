/** The stories of the classic bugs, and the challenges. Backticks mark code. */
export default {
  bugs: {
    'lost-update': {
      title: 'Lost update',
      story:
        'Ana and Ben each pay 10 into an account that holds 100. Each reads the balance, adds 10 and writes it back. Every call succeeds, and the reads are strongly consistent. Can the account end at 110?',
      fix: 'The write now demands that the balance is still the one that was read. The slower deposit is refused, and its caller knows.',
    },
    'write-skew': {
      title: 'Write skew',
      story:
        'One doctor must always be on call. Ana goes home if Ben is on call, and Ben if Ana is. Each writes only their own item, in a transaction, so the writes never conflict. But the read is not part of it.',
      fix: 'A `ConditionCheck` makes the item that was read part of the transaction, so the second doctor’s is cancelled.',
    },
    'new-token': {
      title: 'A new token on retry',
      story:
        'A payment is tried again when it fails, and has a `ClientRequestToken` so that it counts once. But each try makes a new token, and a timeout does not say whether the last try went through.',
      fix: 'One token now serves all tries. DynamoDB remembers it for ten minutes, and answers a repeat without applying it.',
    },
    'retried-counter': {
      title: 'A counter under the SDK’s retry',
      story:
        'One like, one atomic `ADD`, and no loop in sight. But when a response is lost, the SDK sends the request again by itself, and `UpdateItem` has no token by which to know a repeat.',
      fix: 'For a transaction the SDK makes a token, and keeps it across its own retries. The write costs twice the capacity.',
    },
    'unprocessed-items': {
      title: 'Unprocessed items',
      story:
        'A loader writes four products in one batch, and the call does not throw. But a batch succeeds even if part of it was throttled: that part comes back in `UnprocessedItems`, and the SDK does not retry it.',
      fix: 'The loader sends what came back again, with a growing wait, until nothing is left.',
    },
    'stale-read': {
      title: 'Reading your own write',
      story:
        'Ana upgrades her account, and the code reads it back to show her. By default a read is eventually consistent: any replica may answer it, even one that has not heard of the write.',
      fix: 'With `ConsistentRead` the leader answers, and it has every write that was acknowledged.',
    },
    'unique-by-index': {
      title: 'Uniqueness by an index',
      story:
        'Signing up first asks a global index whether the email is taken. Ben comes a whole second after Ana, so this hardly looks like a race. But a global index is updated later than its table.',
      fix: 'The email becomes the key of a second item, written in the same transaction. Only a table’s own key is unique.',
    },
    'unfenced-lease': {
      title: 'A lease with no fence',
      story:
        'Only the holder of a 30-second lease may edit the report. But a process can stand still for longer, in a garbage collection or a frozen container, and wake up believing that it still holds the lease.',
      fix: 'Each lease has a rising number, its fencing token. The write is refused unless that number is still the latest.',
    },
    'multi-phase': {
      title: 'The multi-phase transfer',
      story:
        'A transfer of 250 as its article gives it: lock both accounts, save their balances, write the new ones, unlock. Each step can be repeated, so a recovery process may resume it. What if the first worker is only slow?',
      fix: 'A phase moves on only from the one that the worker saw, so a late worker cannot save balances that have already changed. A revision stops late writes, and late locks are released.',
    },
  },
  challenges: {
    'last-tickets': {
      title: 'The last tickets',
      story:
        'Two servers sell tickets for one show. Mend `buy`, which returns `true` for a sale and `false` if too few are left.',
      rules: [
        'The stock never goes below zero.',
        'The stock and the orders add up to what there was at first.',
        '`true` means that the order exists, and `false` that it does not.',
        'It returns `false` when too few tickets are left, and only then.',
      ],
      hint: 'Two writes that must both happen belong in one `transactWrite`, with the test as a condition. A cancellation’s `CancellationReasons` tell a failed condition from a conflict.',
    },
    'delivered-twice': {
      title: 'Delivered twice',
      story:
        'A queue delivers each credit at least once: again after a crash, perhaps much later, and sometimes to two servers at once. Mend `handle`.',
      rules: [
        'No message is credited more than once.',
        'Once `handle` has returned, its message has been credited.',
      ],
      hint: 'A crash can come between any two calls, whichever goes first. Make the mark in `Handled` and the credit one step, which fails if the mark exists.',
    },
    'invoice-numbers': {
      title: 'Invoices without gaps',
      story:
        'Three servers issue invoices, and the auditor wants no number missing. Mend `issue`, which returns the new invoice’s number.',
      rules: [
        'The invoices’ numbers follow on from the counter’s first value, with no gap and no repeat.',
        'The counter holds the latest number.',
        'The number that is returned is that of the customer’s invoice.',
      ],
      hint: 'A transaction returns no values, so read the counter first. Then move it and write the invoice together, if it has not moved, and else try again.',
    },
  },
};
