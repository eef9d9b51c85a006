import type { ProgramLanguage, Runnable } from '../languages.ts';

/** For a language that is not run here: the lines that print a board, as a log wants it. */
export const LOG_RECIPES: Record<Exclude<ProgramLanguage, Runnable>, string> = {
  java: `static void show(Object[] board) { // char[][] or int[][]
    String cells = java.util.Arrays.deepToString(board);
    System.out.println(cells.replaceAll("\\\\[|]|, ", "").replaceAll("-1| ", "."));
}`,
  cpp: `void show(vector<vector<char>>& board) {
    for (auto& row : board) for (char c : row) cout << c;
    cout << "\\n";
}`,
  other: `show(board):
    print all 81 cells on one line, row by row,
    with . or 0 for an empty cell`,
};

export const LOG_ADVICE =
  'Call show(board) once before solving, and after each write to the board, undos too.';

export const NO_LOG_OF_VALIDATOR =
  'A validator writes nothing in its board, so it has no log. Only one that can be run can be judged.';
