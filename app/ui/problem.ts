/** The words for a problem. They bring a catalogue with them, so the first screen imports this lazily. */
import { language } from '../i18n/language.svelte.ts';
import { inPageLanguage } from '../i18n/reasons.ts';
import type { Problem } from '../simulator/index.ts';
import { text } from './text/index.ts';

/** The place and the cause. */
export function describeProblem({ message, reason, path, line, column }: Problem): string {
  const place = [line !== undefined && text.place(line, column ?? 1), path];
  const cause = reason ? inPageLanguage(reason) : message;
  return [place.filter(Boolean).join(', '), cause].filter(Boolean).join(': ');
}

/** DynamoDB's own reasons stay in English, so in another language they are preceded by what kind they are. */
export function explainProblem(problem: Problem): string {
  const isForeign = language.current !== 'en' && problem.reason?.code === 'dynamodb';
  const gist = problem.kind && isForeign ? text.problems[problem.kind] : '';
  const description = describeProblem(problem);
  // With no place before it, the cause begins the sentence.
  const isCause = problem.line === undefined && !problem.path;
  const sentence = isCause ? description.replace(/^./, (first) => first.toUpperCase()) : description;
  return [gist, sentence].filter(Boolean).join(' ');
}
