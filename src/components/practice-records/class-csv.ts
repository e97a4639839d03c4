// A module of its own, so that the CSV library is fetched only for an export.
export { classToCsv } from '@lib/practice-records';
