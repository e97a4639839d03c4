export * from './devices';
export * from './format';
export * from './kit';
export * from './play';
export * from './rules';
export * from './throws';
