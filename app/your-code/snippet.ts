/** Makes the start of a program from a piece of code that was pasted as a request. */

const IMPORT = /^import\s[^'"]*['"][^'"]+['"];?[ \t]*\n?/gm;
const NEEDED = {
  DynamoDBClient: '@aws-sdk/client-dynamodb',
  DynamoDBDocument: '@aws-sdk/lib-dynamodb',
  clientConfig: 'txscope',
};
/** More than this would bury the code. */
const LONGEST_TABLES = 20_000;

function describeTables(tables: readonly object[]): string {
  const isLarge = JSON.stringify(tables).length > LONGEST_TABLES;
  const kept = isLarge ? tables.map((table) => ({ ...table, Items: [] })) : tables;
  return kept.map((table) => `    ${JSON.stringify(table, undefined, 1).replace(/\n */g, ' ')},\n`).join('');
}

const DOCUMENT_COMMAND = /^((Batch|Transact)(Get|Write)|Get|Put|Update|Delete|Query|Scan)Command$/;

/** The SDK's commands that the code uses, each with its package. */
function commandsIn(snippet: string): [name: string, from: string][] {
  const names = new Set(Array.from(snippet.matchAll(/\bnew (\w+Command)\b/g), ([, name = '']) => name));
  return Array.from(names, (name) => [
    name,
    DOCUMENT_COMMAND.test(name) ? NEEDED.DynamoDBDocument : NEEDED.DynamoDBClient,
  ]);
}

/** Code that only declares functions would do nothing, so the last that nothing uses is called. */
function withCall(body: string): string {
  const declared = [...body.matchAll(/^(?:async function (\w+)\s*|const (\w+) = async\s*)\(([^()]*)\)/gm)];
  const calls = declared.flatMap(([, plain, name = plain ?? '', parameters = '']) => {
    const isUsed = body.split(new RegExp(`\\b${name}\\b`)).length > 2;
    const hint = parameters.replace(/[\s*/]+/g, ' ').trim();
    return isUsed ? [] : `await ${name}(${hint && `/* ${hint} */`});`;
  });
  return [body, ...calls.slice(-1)].join('\n');
}

export function asProgram(snippet: string, tables: readonly object[]): string {
  if (/^export default\b/m.test(snippet)) return snippet;
  const imports = (snippet.match(IMPORT) ?? []).map((line) => line.trim());
  const missing = [...Object.entries(NEEDED), ...commandsIn(snippet)].filter(
    ([name]) => !new RegExp(`\\b${name}\\b`).test(imports.join()),
  );
  const body = withCall(
    snippet
      .replace(IMPORT, '')
      .replace(/^export /gm, '')
      .trim(),
  );
  // Indenting would change a template literal of several lines.
  const indented = body.includes('`') ? body : body.replace(/^(?=.)/gm, '  ');
  return `${[...imports, ...missing.map(([name, from]) => `import { ${name} } from '${from}';`)].join('\n')}

const db = DynamoDBDocument.from(new DynamoDBClient(clientConfig));

async function work() {
${indented}
}

export default {
  actors: { ana: work, ben: work },
  // async verify(outcomes) {},
  tables: [
${describeTables(tables)}  ],
};
`;
}
