import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';

/** Every element of a message, those inside plurals and selects included. It throws on a broken one. */
export function elementsOf(message: string): MessageFormatElement[] {
  const flatten = (elements: MessageFormatElement[]): MessageFormatElement[] =>
    elements.flatMap((element) => [
      element,
      ...('options' in element ? Object.values(element.options) : []).flatMap(({ value }) =>
        flatten(value),
      ),
    ]);
  return flatten(parse(message, { ignoreTag: true }));
}

const TYPES: Partial<Record<TYPE, string>> = {
  [TYPE.argument]: 'string | number',
  [TYPE.select]: 'string | boolean',
  [TYPE.date]: 'number',
  [TYPE.number]: 'number',
  [TYPE.plural]: 'number',
};

/** The TypeScript type of each argument that a message takes. */
export function argumentsOf(message: string): Record<string, string> {
  const types: Record<string, string> = {};
  for (const element of elementsOf(message)) {
    const type = TYPES[element.type];
    if (!type || !('value' in element)) continue;
    if (element.type !== TYPE.argument || !(element.value in types)) types[element.value] = type;
  }
  return types;
}
