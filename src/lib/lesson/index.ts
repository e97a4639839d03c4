export * from './board';
export * from './check';
export * from './lesson';
export * from './link';
export * from './plan';
export * from './session';
export * from './slots';
export { words as lessonWords } from './words';
