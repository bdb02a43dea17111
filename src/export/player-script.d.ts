declare module 'virtual:player-script' {
  /** player.ts, bundled by scripts/player-script.ts. */
  const script: string;
  export default script;
}
