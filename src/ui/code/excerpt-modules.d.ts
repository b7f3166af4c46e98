/** `virtual:excerpt/NAME` is the source between `// #region NAME` and `// #endregion`. */
declare module 'virtual:excerpt/*' {
  const excerpt: import('./code.tsx').Excerpt;
  export default excerpt;
}
