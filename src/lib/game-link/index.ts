export * from './dice-settings';
export * from './rule-link';
export * from './table-link';
