export * from './fact-sheet';
export * from './family-sheet';
export * from './link';
export * from './words';
export * from './worksheet';
export * from './three-dice-sheet';
export * from './topic-sheet';
