import type { Program } from '../../../debugger/program.ts';
import { COPY_THE_CODE, download } from '../../common/download.ts';
import { editorScript } from './side-scripts.svelte.ts';

export async function downloadProgram(program: Program): Promise<void> {
  const { fileOf } = await editorScript.load();
  const file = fileOf(program);
  download(file.name, file, COPY_THE_CODE);
}
