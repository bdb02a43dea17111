// Lines inside a typed grid that show nothing. Most are spacing, but a row with no wall in it looks the same.

/**
 * The numbers of the blank lines that are as wide as the row above them, unless the grid is double-spaced.
 * `lineOf` has the number of each row's line, from 1.
 */
export function fullBlankLines(
  lines: readonly string[],
  lineOf: readonly number[],
  separator?: string,
): number[] {
  const widthOf = (line: string): number => (separator ? line.split(separator) : line).length;
  const gaps = lineOf.slice(1).map((below, y) => {
    const [above, ...between] = lines.slice(lineOf[y] - 1, below - 1);
    return between.flatMap((line, index) =>
      /^[\s,;"']+$/.test(line) && [above, above.trimEnd()].map(widthOf).includes(widthOf(line))
        ? lineOf[y] + 1 + index
        : [],
    );
  });
  return gaps.length > 1 && gaps.every(({ length }) => length > 0) ? [] : gaps.flat();
}
