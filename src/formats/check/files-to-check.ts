/** A strict check takes only the cub3D scenes, if there are any: a project's folder may hold other maps too. */
export function filesToCheck(files: readonly string[], strict = false): readonly string[] {
  const scenes = strict ? files.filter((file) => /\.cub$/i.test(file)) : [];
  return scenes.length > 0 ? scenes : files;
}
