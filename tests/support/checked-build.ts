// Builds the core with a check on every operation, for what GLSL leaves undefined and software GL forgives.
// The source has no trace of it, so the shipped build pays nothing.

import ts from 'typescript';

const CORE = /\/src\/core\/(?!constants)[\w-]+\.ts$/;

/** These stand for integer code in the shader that has limits of its own. */
const PRECONDITIONS = {
  mulShift: (a, b, shift) =>
    Math.min(Math.abs(a), Math.abs(b)) <= 2 ** 29 &&
    Math.max(Math.abs(a), Math.abs(b)) < 2 ** 30 &&
    shift >= 15 &&
    shift <= 30 &&
    fits(Math.floor((a * b) / 2 ** shift)),
  divide: (a, b, shift) =>
    a === a >>> 0 && fits(b) && b >= 0 && Math.min(a * 2 ** shift, b * 2 ** 30) < 2 ** 50.4,
  positionAt: (origin, rate, depth) =>
    PRECONDITIONS.mulShift(rate, depth, 18) && fits(unwrapped(origin) + Math.floor((rate * depth) / 2 ** 18)),
  fractionAt: (_, rate, depth) => Math.abs(rate) < 2 ** 25 && depth >= 0 && depth < 2 ** 30,
  logOf: (value) => value >= 1 && value < 2 ** 24,
  fetchCell: (tables, x, y) => x >= 0 && y >= 0 && x < tables.mapWidth && y < tables.mapHeight,
};

/** Here the shader works in unsigned numbers, or means to wrap, so only the operands are checked. */
const WRAPPING = [
  'wrapAdd',
  'fallsShort',
  'texelIndex',
  'addPair',
  'logOf',
  'drawStage',
  'moveOrigin',
  'leavingDepth',
];
/** Here TypeScript uses doubles in place of the shader's integers. */
const IN_DOUBLES = ['mulShift', 'divide', 'positionAt', 'fractionAt', 'aimAtPoint'];

const fits = (value) => (value | 0) === value;

/** A virtual eye beyond 2048 has wrapped round, and the points on its rays wrap back. */
const unwrapped = (origin) => (origin < -(2 ** 30) ? origin + 2 ** 32 : origin);

const SIGNS = ['+', '-', '*', '/', '%', '<<', '>>', '>>>'];

/** The exact result, or NaN where GLSL has none. Unlike a table of functions, a switch is inlined. */
function resultOf(sign, a, b) {
  const divides = a >= 0 && b > 0;
  const shifts = b >= 0 && b < 32;
  switch (sign) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
      return divides ? Math.floor(a / b) : NaN;
    case '%':
      return divides ? a % b : NaN;
    case '<<':
      return shifts ? a * ((1 << b) >>> 0) : NaN;
    case '>>':
      return shifts ? a >> b : NaN;
    case '>>>':
      return shifts ? a >>> b : NaN;
  }
}

function fail(where, what) {
  throw new RangeError(`${where}: ${what} is undefined or overflows in GLSL`);
}

export const checks = {
  count: 0,
  operate(sign, a, b, wraps, where) {
    checks.count++;
    const result = resultOf(sign, a, b);
    if (!fits(a) || !fits(b) || Number.isNaN(result) || (!wraps && !fits(result)))
      fail(where, `${a} ${sign} ${b}`);
    return sign === '*' ? Math.imul(a, b) : sign === '>>>' ? result : result | 0;
  },
  fetch: (table, index, where) => table[index] ?? fail(where, `fetching ${index} of ${table.length}`),
  enter: (name, args) =>
    PRECONDITIONS[name](...args) || fail(name, `the call with ${args.filter(Number.isFinite)}`),
};

/** `tamper` may change the core's source first, to show that the checks can fail. */
export function checkedCore(tamper = (code) => code) {
  globalThis.coreChecks = checks;
  return {
    name: 'checked-core',
    enforce: 'pre',
    transform: (code, id) => (CORE.test(id) ? addChecks(tamper(code), id) : null),
  };
}

function addChecks(code, id) {
  const file = ts.createSourceFile(id, code, ts.ScriptTarget.Latest, true);

  function print(node, owner) {
    if (ts.isFunctionDeclaration(node)) owner = node.name.text;
    const text = (child) => print(child, owner);
    const where = `'${id.replace(/.*\//, '')}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}'`;
    const operate = (sign, a, b) =>
      `coreChecks.operate('${sign}', ${text(a)}, ${text(b)}, ${WRAPPING.includes(owner)}, ${where})`;
    if (owner && !IN_DOUBLES.includes(owner)) {
      const sign = ts.isBinaryExpression(node) ? node.operatorToken.getText() : '';
      if (SIGNS.includes(sign)) return operate(sign, node.left, node.right);
      if (sign.endsWith('=') && SIGNS.includes(sign.slice(0, -1)))
        return `${node.left.getText()} = ${operate(sign.slice(0, -1), node.left, node.right)}`;
      if (ts.isCallExpression(node) && node.expression.getText() === 'Math.imul')
        return operate('*', ...node.arguments);
      if (ts.isElementAccessExpression(node))
        return `coreChecks.fetch(${text(node.expression)}, ${text(node.argumentExpression)}, ${where})`;
    }
    let printed = '';
    let at = node.getStart();
    node.forEachChild((child) => {
      printed += code.slice(at, child.getStart()) + text(child);
      at = child.getEnd();
    });
    printed += code.slice(at, node.getEnd());
    const guarded = ts.isBlock(node) && ts.isFunctionDeclaration(node.parent) && owner in PRECONDITIONS;
    return guarded ? `{ coreChecks.enter('${owner}', [...arguments]); ${printed.slice(1)}` : printed;
  }
  return `const { coreChecks } = globalThis;\n${print(file)}`;
}
