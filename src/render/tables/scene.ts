// A level, packed into the tables that last from frame to frame, and kept in step with its edits.

import { LISTS_PER_CELL, REFLECT_SHIFT } from '../../core/constants.ts';
import type { LevelTables } from '../../core/tables.ts';
import { tracked } from '../../level/changes.ts';
import { checked } from '../../level/checked.ts';
import type { Level } from '../../level/level.ts';
import { thinWallGridOf, type ThinWallGrid } from '../../level/thin-wall-grid.ts';
import { areaShapedBy, CELL_SIZE, solidsOf, type Solids } from '../../level/solids.ts';
import { picturesOf } from '../../level/textures.ts';
import { Atlas } from './atlas.ts';
import { checkFlatness, findFlatness, type Flatness } from './flatness.ts';
import { Lights } from './lights.ts';
import { Materials, type Moment } from './materials.ts';
import { updatePortals } from './portals.ts';
import type { Viewpoint } from './sprite-snapshot.ts';
import { Sprites } from './sprites.ts';
import { Table } from './table.ts';
import { ThinWalls } from './thin-walls.ts';
import { Things } from './things.ts';

export interface Scene {
  readonly solids: Solids;
  readonly grid: ThinWallGrid;
  readonly flatness: Flatness;
  readonly cells: Table<Int16Array>;
  readonly lists: Table;
  readonly atlas: Atlas;
  readonly materials: Materials;
  readonly things: Things;
  readonly walls: ThinWalls;
  readonly sprites: Sprites;
  readonly lights: Lights;
}

/** Cells and thin walls are up to date in it. Sprites, lights and materials are when they are updated. */
export const sceneOf = /* @__PURE__ */ tracked(
  (level): Scene => {
    const solids = solidsOf(level);
    const lists = new Table(new Int32Array(LISTS_PER_CELL), LISTS_PER_CELL);
    const atlas = new Atlas(level);
    const things = new Things(level, lists);
    return {
      solids,
      grid: thinWallGridOf(level),
      flatness: findFlatness(solids, level.width, level.height),
      cells: new Table(solids.cells, level.width * CELL_SIZE),
      lists,
      atlas,
      materials: new Materials(),
      things,
      walls: new ThinWalls(level, things, atlas),
      sprites: new Sprites(level, things, atlas),
      lights: new Lights(level, lists),
    };
  },
  ({ solids, grid, flatness, cells, atlas, materials, things, walls, sprites, lights }, change, level) => {
    if (solidsOf(level) !== solids || thinWallGridOf(level) !== grid) return false;
    if (change.kind === 'texture') for (const table of [atlas, materials]) table.refresh(change.name);
    if (change.kind === 'texture' || change.kind === 'cell') sprites.refresh();
    walls.apply(change);
    if (change.kind !== 'cell') return true;
    const area = areaShapedBy(level, change.x, change.y);
    checkFlatness(flatness, solids, level.width, area);
    const [left, top, right, bottom] = area;
    for (let y = top; y < bottom; y++)
      cells.touch(y * cells.rowLength + left * CELL_SIZE, y * cells.rowLength + right * CELL_SIZE);
    lights.reshape(area);
    things.shadowChanges.noteAll();
    return true;
  },
);

/** Without a moment, the last one stays. */
export function updateMaterials(level: Level, scene: Scene, moment?: Moment): void {
  const { solids, atlas, materials, cells, walls, sprites, things } = scene;
  if (updatePortals(level, solids, cells)) {
    sprites.refresh();
    things.shadowChanges.noteAll();
  }
  const afresh = materials.update(level, solids.materialSets.list, atlas, moment);
  if (materials.finishes >> REFLECT_SHIFT !== 0) sprites.showAllSides();
  if (!afresh) return;
  walls.repaint();
  // Any picture can be placed later, but placing these now keeps the work out of play.
  const textures = new Set([...things.sources, ...level.sprites].map(({ texture }) => texture));
  for (const name of textures) for (const picture of picturesOf(level, name)) atlas.place(picture, true);
}

/** The scene as queries need it at a time. Only portals make them read its materials. */
export function sceneAt(level: Level, time: number, eye?: Viewpoint): Scene {
  const scene = sceneOf(level);
  if (level.portals) updateMaterials(level, scene);
  scene.walls.animate(checked('time', time));
  scene.sprites.update(time, eye);
  return scene;
}

/** They hold until the scene next changes. */
export function tablesOf(level: Level, scene: Scene): LevelTables {
  const { solids, things, lights } = scene;
  return {
    cells: solids.cells,
    lists: scene.lists.data,
    entries: things.lists.entries.data,
    things: things.table.data,
    lightEntries: lights.lists.entries.data,
    lights: lights.table.data,
    materials: scene.materials.table.data,
    texels: scene.atlas.table.data,
    mapWidth: level.width,
    mapHeight: level.height,
    highest: solids.highest,
    summit: Math.max(solids.highest, things.summit),
    outsideThings: things.lists.extra,
    wideLights: lights.lists.extra,
    hasThings: things.lists.count > 0,
    hasLights: lights.lists.count > 0,
    mipmaps: true,
  };
}
