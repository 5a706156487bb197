import { format, resolveConfig } from 'prettier';
import { gameMachine } from '../../src/machine/index.ts';
import { readDocComments } from './comments.ts';
import { definitionOf, glossaryOf } from './definition.ts';
import { pageOf } from './page.ts';

/** Each generated file's path, and the text that it should have. */
export async function statechartFiles(): Promise<[string, string][]> {
  const glossary = glossaryOf(gameMachine, readDocComments('src/machine'));
  const texts = {
    'docs/developers/statechart.json': JSON.stringify(definitionOf(gameMachine, glossary)),
    'docs/developers/statechart.md': pageOf(gameMachine),
  };
  return Promise.all(
    Object.entries(texts).map(async ([filepath, text]): Promise<[string, string]> => [
      filepath,
      await format(text, { ...(await resolveConfig(filepath)), filepath }),
    ]),
  );
}
