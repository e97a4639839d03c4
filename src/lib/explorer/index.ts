export * from './describe';
export * from './exploring';
export * from './finding';
export * from './link';
export * from './progress';
export * from './referee';
export * from './tour';
export * from './words';
