<script lang="ts">
  import { splitLine, type Program } from '../../../debugger/program.ts';
  import { marksInFile, type CodeMarks } from './code-marks.ts';
  import Listing from './Listing.svelte';

  /** The code of a lesson's recording. It shows the file that the current line is in. */
  let { program, marks }: { program: Program; marks: CodeMarks } = $props();

  const { file } = $derived(splitLine(marks.current ?? 0));
</script>

<Listing source={program.files[file].text} marks={marksInFile(marks, file)} />
