// Stands in for d3-transition, which d3-zoom imports for animations that this page never starts.
// It would add 5 kB to a page that must stay under 200. See vite.config.ts.
export function interrupt(): void {}
