import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import subsetFont from 'subset-font';
import { build, type Plugin, type Rolldown } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

// The builds share dist/, so none empties it.

/** The counting loop is much faster if its arrays stay `const`. */
export const keepConstants = { topLevelVar: false };

const licencesOf = (part: string) => ({ fileName: `licences/${part}.md` });

/** `vite build`: the page, as one file. */
const page: ViteUserConfig = {
  root: 'src',
  publicDir: false,
  base: './',
  plugins: [
    svelte({ configFile: false }),
    lazyParts(),
    viteSingleFile({ useRecommendedBuildConfig: false }),
    fonts(),
    sideScriptsWhileEditing(),
  ],
  build: {
    outDir: '../dist',
    emptyOutDir: false,
    modulePreload: false,
    assetsDir: '',
    cssCodeSplit: false,
    chunkSizeWarningLimit: Infinity,
    license: licencesOf('page'),
    // A browser reads a page faster if all of it is ASCII.
    rolldownOptions: { output: { minify: { codegen: { asciiOnly: true } } } },
  },
  test: {
    root: '.',
    include: ['tests/unit/**/*.test.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    pool: 'threads',
    // To load and warm up the engine again for each file takes an eighth of the time.
    isolate: false,
    // The tests of the command line start Node often, and it starts sooner with none to read.
    env: { NODE_EXTRA_CA_CERTS: '' },
  },
};

/** Goes before the first script. It runs a part inline, which any site that runs the page allows. */
const REQUIRE = `
const exports = {};
const loadedParts = { './index.js': exports };
function require(name) {
  if (loadedParts[name]) return loadedParts[name];
  const script = document.createElement('script');
  script.text = '"use strict"; document.currentScript.run = ' + document.getElementById(name).text;
  document.head.append(script);
  script.remove();
  script.run((loadedParts[name] = {}), require);
  return loadedParts[name];
}
`;

/** What only `import()` leads to lies in the page as plain text, and is not parsed until it is needed. */
function lazyParts(): Plugin {
  function asElement({ fileName, code }: Rolldown.OutputChunk): string {
    const escaped = code.replace(/<(\/script|!--)/gi, '\\x3C$1');
    return `<script id="./${fileName}" type="text/plain">(exports, require) => {${escaped}}</script>`;
  }

  function moveIntoPage(bundle: Rolldown.OutputBundle): void {
    const html = bundle['index.html'] as Rolldown.OutputAsset;
    const first = bundle['index.js'] as Rolldown.OutputChunk;
    const parts = Object.values(bundle).filter(
      (file): file is Rolldown.OutputChunk => file.type === 'chunk' && file !== first,
    );
    const elements = parts.map(asElement).join('');
    first.code = REQUIRE + first.code;
    html.source = String(html.source).replace('</head>', (end) => elements + end);
    for (const { fileName } of parts) delete bundle[fileName];
  }

  return {
    name: 'lazy-parts',
    enforce: 'post',
    // Vite's own loader of parts is the only code that names `import.meta`, and it is not used.
    options: (options) => ({ ...options, checks: { emptyImportMeta: false } }),
    outputOptions: (options) => ({
      ...options,
      // Inline modules cannot import each other.
      format: 'cjs',
      dynamicImportInCjs: false,
      entryFileNames: 'index.js',
      codeSplitting: { groups: [{ name: 'index', tags: ['$initial'] }] },
    }),
    generateBundle: { order: 'post', handler: (_, bundle) => moveIntoPage(bundle) },
  };
}

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, order) => 32 + order));
/** Whatever is not here falls back to the machine's fonts, as → and ← do: the packages lack them. */
const SIGNS = `${ASCII}\u00a0“”‘’×…·•–—−↑↓`;
const ACCENTED = 'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ';

/** Gives `virtual:fonts`: each face cut down to the characters and weights that the page uses. */
function fonts(): Plugin {
  // Without the other features there are no ligatures, so `!=` looks as it is typed.
  const cut = async (file: string, text: string, wght?: number | { min: number; max: number }) => {
    const font = await subsetFont(readFileSync(`node_modules/${file}.woff2`), text, {
      keepFeatures: ['kern', 'tnum'],
      variationAxes: wght ? { wght } : {},
    });
    return font.toString('base64');
  };
  const inter = '@fontsource-variable/inter/files/inter-latin-wght';
  const mono = '@fontsource/jetbrains-mono/files/jetbrains-mono-latin';
  return {
    name: 'fonts',
    resolveId: (id) => (id === 'virtual:fonts' ? `\0${id}` : null),
    async load(id) {
      if (id !== '\0virtual:fonts') return;
      const files = {
        text: await cut(`${inter}-normal`, SIGNS + ACCENTED, { min: 400, max: 700 }),
        italic: await cut(`${inter}-italic`, ASCII, 400),
        code: await cut(`${mono}-400-normal`, SIGNS),
        boldCode: await cut(`${mono}-700-normal`, SIGNS),
      };
      return `export default ${JSON.stringify(files)}`;
    },
  };
}

/** What several parts share is one file, so that package.json can name each. */
const chunking = {
  chunkFileNames: '[name].js',
  codeSplitting: { groups: [{ name: 'engine', minShareCount: 2 }] },
};

/** `vite build --ssr`: the command line, the library, and the engine that both import. */
const node = (part: string, input: Record<string, string>): ViteUserConfig => ({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    target: 'node20',
    license: licencesOf(part),
    emptyOutDir: false,
    rolldownOptions: { input, output: { ...chunking, ...keepConstants } },
  },
});

/** `vite build --mode editor`: the two scripts that only Your code loads, and their licences. */
const editor = (): ViteUserConfig => ({
  publicDir: false,
  plugins: [besideThePage()],
  build: {
    emptyOutDir: false,
    reportCompressedSize: false,
    license: licencesOf('editor'),
    lib: {
      entry: 'src/page/features/your-code/editor-script.ts',
      formats: ['iife'],
      name: 'editor',
      fileName: () => 'editor.js',
    },
    // Each side script declares a function, so that the page can save its text.
    rolldownOptions: {
      output: { postBanner: 'function sudokuRewindEditor() {', postFooter: 'return editor; }' },
    },
  },
});

/** Vite lists the packages that it bundles, but does not see these two. */
const FONT_PACKAGES = ['@fontsource-variable/inter', '@fontsource/jetbrains-mono'];

const PYODIDE_FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'python_stdlib.zip',
  'pyodide-lock.json',
];

/** Gives `file.ts?bundled` as one script's text, which is how a sandbox takes its worker. */
function besideThePage(): Plugin {
  return {
    name: 'beside-the-page',
    async load(id) {
      if (!id.endsWith('?bundled')) return;
      const lib = { entry: id.replace('?bundled', ''), formats: ['iife' as const], name: 'worker' };
      const built = await build({
        configFile: false,
        logLevel: 'error',
        build: { write: false, lib },
      });
      const [{ code }] = (built as Rolldown.RolldownOutput[])[0].output;
      return `export default ${JSON.stringify(code)}`;
    },
    generateBundle() {
      // A page on a disk may load a script, but may not fetch a file.
      const packed = PYODIDE_FILES.map((name) => [
        name,
        gzipSync(readFileSync(`node_modules/pyodide/${name}`)).toString('base64'),
      ]);
      const python = `function sudokuRewindPython() { /* Pyodide: see licences.md */ return ${JSON.stringify(Object.fromEntries(packed))}; }\n`;
      this.emitFile({ type: 'asset', fileName: 'python.js', source: python });
      const fonts = FONT_PACKAGES.map(
        (name) => `## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`,
      );
      const source = [readFileSync('static/licences.md', 'utf8'), ...fonts].join('\n');
      this.emitFile({ type: 'asset', fileName: 'licences.md', source });
    },
  };
}

/** `vite`: builds the editor or Python whenever the page asks for it. */
function sideScriptsWhileEditing(): Plugin {
  return {
    name: 'side-scripts-while-editing',
    configureServer({ middlewares }) {
      for (const name of ['editor.js', 'python.js'])
        middlewares.use(`/${name}`, async (_, response) => {
          await build({ ...editor(), configFile: false, logLevel: 'error' });
          response.setHeader('Content-Type', 'text/javascript').end(readFileSync(`dist/${name}`));
        });
    },
  };
}

export default defineConfig(({ isSsrBuild, mode }) => {
  if (mode === 'editor') return editor();
  if (mode === 'recorder')
    return node('recorder', {
      'node-recorder': 'src/cli/debug/node/recorder.ts',
      'node-hooks': 'src/cli/debug/node/hooks.ts',
    });
  return isSsrBuild
    ? node('command-line', { cli: 'src/cli/main.ts', index: 'src/index.ts' })
    : page;
});
