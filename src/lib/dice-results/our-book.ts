import { device } from '@lib/platform';
import { openBook, type Book } from './book';

/** This browser's. A page's islands share it, so each sees at once what another adds. */
export const ourBook: Book = openBook(device);
