// Most checks end before optimized code would repay its compiling, and Node 20 optimizes early.
if (process.versions.node.startsWith('20.'))
  process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=1000000');
