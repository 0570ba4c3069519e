import { line, type Cast } from '../../catalogue.ts';

/** For a run whose cluster is folded to one lifeline. */
export const outside = {
  inside: 'Inside the cluster:',
  calls: ({ node, request }: Cast, call: string) =>
    line(`${node} sends ${request} to the cluster:`, `${call}.`),
  commit: (request: string) =>
    line(
      `The cluster decides to commit ${request}: this is the commit point.`,
      `Whatever fails from now on, ${request} will take effect in full.`,
    ),
  cancel: (request: string) =>
    line(`The cluster decides to cancel ${request}.`, 'None of its writes will take effect.'),
  applies: (request: string, changes: string) => line(`The cluster applies ${request}:`, `${changes}.`),
  answers: (request: string, result: string) => line(`The cluster answers ${request}:`, `${result}.`),
  confirms: (request: string) => line(`The cluster answers that ${request} succeeded.`),
  replayed: (token: string, request: string) =>
    `It knows token ${token} from ${request}, so it repeats that answer and changes nothing.`,
  request: (request: string) => `The request ${request}`,
  answer: (request: string) => `The answer to ${request}`,
  lost: (what: string, actor: string) =>
    line(`${what} is lost.`, `Nobody tells ${actor}: a lost message looks just like a slow one.`),
  delayed: (what: string, by: string) => line(`${what} is delayed by ${by}.`),
  duplicated: (what: string, by: string) =>
    line(`${what} is duplicated.`, `The copy arrives ${by} after the original.`),
};
