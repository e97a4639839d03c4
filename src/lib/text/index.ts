export * from './format';
export * from './play';
export * from './rules';
export * from './throws';
