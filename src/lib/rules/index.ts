export * from './course';
export * from './fit';
export * from './kit';
export * from './range';
export * from './read-throw';
export * from './refusals';
export * from './rule-set';
export * from './throw';
