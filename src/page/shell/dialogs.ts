export type DialogName = 'open' | 'picker' | 'editor' | 'new' | 'offer' | 'share' | 'clip' | 'help';

export type OpenDialog = (name: DialogName) => void;
