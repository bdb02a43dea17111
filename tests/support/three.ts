// Lets a page import three.js from the dev server, which resolves bare names only in files.

export * from 'three';
