export * from './drawing';
export * from './faces';
export * from './picking';
export * from './sum-scene';
export { words as sumWords } from './words';
