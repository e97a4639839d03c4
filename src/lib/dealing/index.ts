export * from './dealing';
