export * from './duration';
export * from './kit';
export * from './length';
export * from './prose';
export * from './rules';
export * from './throws';
export * from './words';
