export type DialogName = 'open' | 'picker' | 'editor' | 'new' | 'share' | 'clip' | 'help';

export type OpenDialog = (name: DialogName) => void;
