// The package has no types. This is the part of it that we use.
declare module 'png-js' {
  export default class Png {
    constructor(bytes: Uint8Array);
    readonly width: number;
    readonly height: number;
    readonly colorType: number;
    /** Three bytes for each colour. */
    readonly palette: readonly number[];
    decodePixelsSync(): Uint8Array;
    unpackPaletteIndices(pixels: Uint8Array): Uint8Array;
    copyToImageData(rgba: Uint8Array, pixels: Uint8Array): void;
  }
}
