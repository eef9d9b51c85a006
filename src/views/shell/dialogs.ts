export type DialogName = 'open' | 'picker' | 'editor' | 'new' | 'share' | 'help';

export type OpenDialog = (name: DialogName) => void;
