export * from './addresses';
export * from './catalogue';
export * from './languages';
export * from './digits';
export * from './format';
export * from './rich';
