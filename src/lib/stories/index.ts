export * from './story';
export { words as storyWords } from './words';
