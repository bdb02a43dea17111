// The per-pixel code names every shift and offset. Engines load such a constant from memory each time that it
// is used, which doubles the time of a frame, so this plugin writes the numbers in, as #define does in GLSL.

import { runInNewContext } from 'node:vm';
import { parseAst, Visitor, type Plugin } from 'vite';
import * as shared from '../src/core/constants.ts';

const HOT_FILES = /\/src\/(core|render\/(cpu|gpu|tables))\/(?!constants)[\w/-]+\.ts$/;
const CONSTANT_NAME = /^[A-Z][A-Z_]+$/;

export function inlineConstants(): Plugin {
  return {
    name: 'inline-constants',
    enforce: 'post',
    transform: { filter: { id: HOT_FILES }, handler: (code) => ({ code: inline(code), map: null }) },
  };
}

function inline(code: string): string {
  const values: Record<string, unknown> = { ...shared, C: shared };
  const edits: { start: number; end: number; value: unknown }[] = [];
  const note = ({ start, end }: { start: number; end: number }, name: string): void => {
    if (typeof values[name] === 'number' && start >= (edits.at(-1)?.end ?? 0))
      edits.push({ start, end, value: values[name] });
  };
  const uses = new Visitor({
    Identifier: (node) => note(node, node.name),
    MemberExpression(node) {
      if (code.startsWith('C.', node.start)) note(node, code.slice(node.start + 2, node.end));
    },
  });

  const program = parseAst(code);
  for (const statement of program.body) {
    const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    if (node?.type === 'FunctionDeclaration' || node?.type === 'ClassDeclaration')
      uses.visit({ ...program, body: [node] });
    if (node?.type !== 'VariableDeclaration') continue;
    for (const { id, init } of node.declarations) {
      const isNumber =
        init?.type === 'Literal' || init?.type === 'BinaryExpression' || init?.type === 'UnaryExpression';
      const formula = isNumber ? code.slice(init.start, init.end) : '';
      const known = (formula.match(/\b[A-Z_]+\b/g) ?? []).every((name) => name in values);
      if (id.type === 'Identifier' && CONSTANT_NAME.test(id.name) && isNumber && known) {
        values[id.name] = runInNewContext(formula, { ...values });
        note(init, id.name);
      } else if (init) {
        uses.visit({
          ...program,
          body: [{ type: 'ExpressionStatement', expression: init, start: 0, end: 0 }],
        });
      }
    }
  }
  const inlined = edits.reduceRight(
    (text, { start, end, value }) => `${text.slice(0, start)}(${value})${text.slice(end)}`,
    code,
  );
  // A record's first field is at 0, which a minifier dare not drop.
  return inlined.replaceAll(' + (0)]', ']');
}
