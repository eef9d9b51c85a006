const skeleton = {
  language: 'javascript',
  files: [{ name: 'program.js', text: 'function fib(n) {}\n' }],
};

export const taskWith = (trials) => ({
  title: 'A task',
  instructions: 'Do it.',
  skeleton,
  trials,
  needsRecursion: false,
  hints: 3,
});

export const FIBONACCI = {
  ...taskWith({
    kind: 'calls',
    name: 'fib',
    isInAnyOrder: false,
    calls: [
      { args: [0], answer: 0 },
      { args: [1], answer: 1 },
      { args: [10], answer: 55 },
    ],
  }),
  needsRecursion: true,
};

/** That task, as version 1 packs it. */
export const VERSION_1 =
  '1.TZA9a8NADIb_itHUwhESShZvgS6dCl3bDKotu4ovcjjJ_eC4_15daIO3u0fvIwllMLZI0MKhMdQJArCopaUznkWdP84N28a5ThTJZoE2Q0QZFxyrd8JP1C7xxTwzcCSXXjMInmv1kuYx4XlzUq8afZuzYZFr92bg9zu5b3J5EyjH4oHEGN3PMLH0Hu0w-j_8d3OhLqhPcpCf59RTgnZwg8Jfsk7GNNbH9hgARb9qZlvCje9WfLfma2G_v-4jRL2-ULck9X2h9bv4qA8Wc-Oh_AI.7b8e2db1';
