export * from './exploring';
export * from './link';
export * from './referee';
export * from './tour';
export * from './walk';
export * from './words';
