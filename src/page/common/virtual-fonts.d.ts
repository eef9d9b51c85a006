/** WOFF2 files in base 64, which vite.config.ts makes. */
declare module 'virtual:fonts' {
  const files: Record<'text' | 'italic' | 'code' | 'boldCode', string>;
  export default files;
}
