// The build writes the floor into the guard.
declare const OLDEST_BROWSERS: string;
