const texts = import.meta.glob<string>('./*.java', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The recorder's source, to be compiled by the machine's own JDK. */
export const JAVA_FILES = Object.entries(texts).map(([path, text]) => ({
  name: path.replace('.', 'source'),
  text,
}));
