export * from './csv';
export * from './format';
export * from './kit';
export * from './play';
export * from './rules';
export * from './search-words';
export * from './strategy';
export * from './throws';
