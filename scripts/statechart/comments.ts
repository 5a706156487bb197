import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/**
 * The doc comment of each named thing in a folder's source. Comments describe the guards and
 * actions so that the descriptions cost the player no bytes.
 */
export function readDocComments(folder: string): Map<string, string> {
  const members = new Map<string, string>();
  const declarations = new Map<string, string>();

  function visit(node: ts.Node): void {
    const isMember = node.parent && ts.isObjectLiteralExpression(node.parent);
    if (isMember || ts.isVariableDeclaration(node) || ts.isFunctionDeclaration(node)) {
      const name = ts.getNameOfDeclaration(node as ts.Declaration)?.getText();
      const comment = ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc)?.comment;
      const text = ts.getTextOfJSDocComment(comment)?.replace(/\s+/g, ' ');
      if (name && text) (isMember ? members : declarations).set(name, text);
    }
    node.forEachChild(visit);
  }

  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
    if (!file.endsWith('.ts')) continue;
    const source = readFileSync(join(folder, file), 'utf8');
    visit(ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true));
  }
  // An action may share its name with the function that it calls.
  return new Map([...declarations, ...members]);
}
