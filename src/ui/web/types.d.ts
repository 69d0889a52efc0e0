// What crosses the border with C. The files beside this one, in C, say what each field means.

declare module 'recreo.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

interface Answer {
  id: string;
  label: string;
  detail: string;
}

interface Question {
  key: string;
  label: string;
  detail: string;
  usual: string;
  answers: Answer[];
  range: [low: number, high: number, stride: number];
}

type GameForm = Record<'company' | 'count' | 'level' | 'names' | 'rules', Question[]>;

interface Form {
  game: Question;
  games: Record<string, GameForm>;
}

type Rules = Record<string, string | number>;

interface Setup {
  game: string;
  players?: string;
  company?: string;
  level?: string;
  rules?: Rules;
  names?: string[];
  seed?: string;
  dice?: string[];
  layout?: string;
}

interface Examined {
  error: string;
  game: string;
  title: string;
  rules: Rules;
  unusual: string[];
  handout: string;
  hasComputer: boolean;
}

interface FormFault {
  control: string;
  index: number;
  error: string;
}

interface Summary {
  error: string;
  title: string;
  progress: string;
  score: string;
  begun: boolean;
  inProgress: boolean;
}

interface Save {
  game: string;
  rules: Rules;
  seats: string[];
  names: string[];
  seed: string;
  dice: number[];
  layout: string;
}

interface Effects {
  redraw: boolean;
  save: boolean;
  moving: boolean;
  paused: boolean;
  wait: number;
  leave: '' | 'menu' | 'again';
  speed: number;
}

interface PanelButton {
  verb: string;
  action: number;
  key: string;
  label: string;
  aimed: boolean;
  enabled: boolean;
}

interface PanelPlayer {
  name: string;
  level: string;
  odds: string;
  active: boolean;
  facts: Record<string, string>;
}

interface Card {
  kind: '' | 'help' | 'pause' | 'report';
  title: string;
  body: string;
  footnote: string;
  celebrates: boolean;
  keys: { key: string; meaning: string }[];
  reports: { summary: string; detail: string }[];
}

interface Panel {
  title: string;
  move: string;
  seed: string;
  prompt: string;
  message: string;
  opening: boolean;
  clock: string;
  countdown: string;
  clockNote: string;
  clockIsLow: boolean;
  guarded: boolean;
  tieOdds: string;
  oddsKind: string;
  choosing: string;
  card: Card;
  moving: boolean;
  hint: number;
  players: PanelPlayer[];
  buttons: PanelButton[];
}

type Box = [x: number, y: number, width: number, height: number];

interface Outline {
  width: number;
  height: number;
  targets: { action: number; box: Box }[];
}

interface Verdict {
  file: string;
  status: string;
  label: string;
  title: string;
  line: number | null;
  quote: string;
  message: string;
}

interface LogLine {
  id: string;
  title: string;
  line: string;
  legend: string;
}

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle>;
}
