import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';

function* fieldsOf(path, value) {
  if (value instanceof Uint8Array) yield `${path}: bytes`;
  else if (Array.isArray(value)) for (const item of value) yield* fieldsOf(`${path}[]`, item);
  else if (value === null) yield path;
  else if (typeof value !== 'object') yield* [path, `${path}: ${typeof value}`];
  else {
    yield path;
    for (const [key, inner] of Object.entries(value)) yield* fieldsOf(`${path}.${key}`, inner);
  }
}

function* argumentsOf(path, schema) {
  yield path;
  for (const choice of schema.enum ?? (schema.const ? [schema.const] : [])) yield `${path} = ${choice}`;
  for (const other of schema.anyOf ?? schema.oneOf ?? []) yield* argumentsOf(path, other);
  if (schema.items) yield* argumentsOf(`${path}[]`, schema.items);
  for (const [key, inner] of Object.entries(schema.properties ?? {})) yield* argumentsOf(`${path}.${key}`, inner);
}

/** What the checkout at `root` offers, a line for each argument, choice, flag and answered field. */
export async function offeredBy(root, answers) {
  const load = (file) => import(pathToFileURL(join(root, file)));
  const { contract } = await load('core/api/contract.ts');
  const { commands } = (await load('electron/hosts/command-line/program.ts')).createProgram();
  const lines = [
    ...Object.entries(contract).flatMap(([name, { input }]) => [
      ...argumentsOf(`call ${name}`, z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' })),
    ]),
    ...commands.flatMap((command) =>
      command.options.flatMap(({ long, argChoices = [] }) =>
        ['', ...argChoices].map((choice) => `command ${command.name()} ${long} ${choice}`.trim()),
      ),
    ),
    ...answers.flatMap(([name, answer]) => [...fieldsOf(`answer ${name}`, answer)]),
  ];
  return [...new Set(lines)].sort();
}
