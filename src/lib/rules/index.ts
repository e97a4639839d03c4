export * from './range';
export * from './read-throw';
export * from './rule-set';
export * from './throw';
