// Takes the rows of a grid out of the source code that it was pasted from.

/** What stands before a first row on its line, such as `int map[4][4] = ` or `maze = np.array(`. */
const DECLARATION = /^\s*[a-z_$](?:[^="']*=[\w .]*(?:\[\])* ?\(?|[\w.]*\()(?=[[{][\s[{]*[-\d"'].*,)/i;
/** Only the first of a run of closing brackets is tried as the row's end, which keeps a long run quick. */
const BRACKETED = /^\s*([[{].*?)[\]}](?<![\]}][\s,;)]*.)[\s,;)\]}]*(?:(?<=[\s,])(?:#|\/\*).*)?$/;
const QUOTED = /^[\s[{]*(["'])([^"']*)\1[\s,;)\]}]*(?:(?<=[\s,])(?:#|\/\*).*)?$/;

/** The row in `{1, 0, 1},` or `"#..#",  # top`, if the line is of that kind. */
function rowIn(line: string): string | undefined {
  // A list that ends on its own line, as `start = [1, 1]` does, is some other value.
  const goesOn = line.split(/[[{]/).length > line.split(/[\]}]/).length;
  const code = goesOn ? line.replace(DECLARATION, '') : line;
  const list = BRACKETED.exec(code)?.[1];
  return list && /[\d"']/.test(list) ? list.replace(/[[{]/g, '').trim() : QUOTED.exec(code)?.[2].trimEnd();
}

/** Each line without its brackets, quotes and comment. One that has nothing else becomes empty. */
export function unwrap(lines: readonly string[]): string[] {
  const texts = lines
    .map((line) => line.replace(/\s\/\/.*|^\/\/.*|^```.*/, '').trimEnd())
    .map((text) => (/^[\s[\]{}(),;"]*$/.test(text) ? '' : text));
  const rows = texts.map(rowIn);
  // Among rows in brackets or quotes, `# ` starts a comment. Anywhere else it is a wall.
  const isCode = rows.filter(Boolean).length > texts.filter(Boolean).length / 2;
  return texts.map((text, y) => rows[y] ?? (isCode && /^\s*#\s/.test(text) ? '' : text));
}
