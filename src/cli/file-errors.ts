// Words the faults of the file system for people.

const NOT_A_FOLDER = 'a file is where a folder should be';
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'this is a folder, not a file',
  ENOTDIR: NOT_A_FOLDER,
  // From making a folder.
  EEXIST: NOT_A_FOLDER,
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** Runs a call of the file system. If it fails, the error names the path and the cause. */
export function onPath<Result>(path: string, call: (path: string) => Promise<Result>): Promise<Result> {
  return call(path).catch((cause: NodeJS.ErrnoException) => {
    throw new Error(`${path}: ${CAUSES[cause.code ?? ''] ?? cause.message}`, { cause });
  });
}
