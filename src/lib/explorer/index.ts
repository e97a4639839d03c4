export * from './describe';
export * from './exploring';
export * from './link';
export * from './referee';
export * from './tour';
export * from './words';
