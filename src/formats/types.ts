// The types that loading makes public.

export type { CheckOptions, CheckReport, Fault } from './check/check-file.ts';
export type { LoadedLevel } from './draft.ts';
export type { LegendEntry, Role, Roles } from './legend.ts';
export type { FileSource, FindOptions, LevelChoice, LevelSource, LoadOptions } from './level-source.ts';
export type { Progress } from './progress.ts';
