// The shapes of the values that cross the border with C, for `tsc`. Nothing here reaches the page.
// The C files in this folder build these values, and say what each field means.

declare module 'recreo.wasm.gz' {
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

type GameForm = Record<'style' | 'practice' | 'company' | 'count' | 'level' | 'names' | 'rules', Question[]>;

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
  practising?: boolean;
}

type OpenMode = 'play' | 'replay' | 'review';

interface Preferences {
  lang: string;
  dark: boolean;
  speed: string;
  muted: boolean;
}

interface Examined {
  error: string;
  game: string;
  title: string;
  rules: Rules;
  unusual: string[];
  houseRules: string[];
  handout: string;
  style: number;
  hasLevel: boolean;
}

interface FieldError {
  control: string;
  index: number;
  error: string;
}

interface Summary {
  error: string;
  title: string;
  progress: string;
  score: string;
  rules: string;
  begun: boolean;
  inProgress: boolean;
}

interface Save {
  game: string;
  rules: Rules;
  seats: string[];
  seed: string;
  dice: number[];
  layout: string;
  practice?: boolean;
  actions: string[];
}

interface Effects {
  redraw: boolean;
  save: boolean;
  moving: boolean;
  paused: boolean;
  wait: number;
  leave: '' | 'menu' | 'again' | 'seat';
  remember: boolean;
  cues: number[];
}

interface TableRequest {
  slot: number;
  path: string;
  token: string;
  key: string;
  body?: object;
}

interface TableState {
  code: string;
  token: string;
  title: string;
  hasFreeSeat: boolean;
  over: boolean;
  leaving: boolean;
  secret: string;
  trouble: string;
  gone: boolean;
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
  absent: boolean;
  facts: Record<string, string>;
}

interface Card {
  kind: '' | 'help' | 'pause' | 'report' | 'review' | 'lobby';
  title: string;
  link: string;
  qr: string[];
  body: string;
  footnote: string;
  record: string;
  celebrates: boolean;
  mistakes: { player: number; text: string }[];
  keys: { key: string; meaning: string }[];
  reports: { summary: string; detail: string }[];
}

interface Panel {
  title: string;
  move: string;
  seed: string;
  prompt: string;
  message: string;
  ownTurn: string;
  round: string;
  opening: boolean;
  clock: string;
  countdown: string;
  clockNote: string;
  clockIsLow: boolean;
  debouncing: boolean;
  tieOdds: string;
  oddsKind: string;
  card: Card;
  moving: boolean;
  hint: number;
  score: string;
  replaying: boolean;
  autoplaying: boolean;
  reviewing: boolean;
  percentReviewed: number;
  selectedMistake: number;
  moves: { number: number; player: number; text: string; fresh: boolean }[];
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
