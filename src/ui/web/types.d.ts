// What crosses the border with C. The files beside this one, in C, say what each field means.

declare module 'recreo.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

interface RuleOption {
  key: string;
  label: string;
  meaning: string;
  usual: string;
  range: [low: number, high: number, stride: number];
  values: Record<string, string>;
}

interface Game {
  id: string;
  title: string;
  pitch: string;
  fewest: number;
  hasChoices: boolean;
  names: string[];
  options: RuleOption[];
}

interface Catalogue {
  games: Game[];
  levels: Record<string, string>;
  maxBytes: number;
}

interface Setup {
  game: string;
  players?: string;
  rules?: Record<string, string>;
  seats?: string[];
  names?: string[];
  seed?: string;
  dice?: string[];
  layout?: string;
}

interface Examined {
  error: string;
  game: string;
  rules: Record<string, string | number>;
  handout: string;
}

interface Save {
  game: string;
  rules: Record<string, string | number>;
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

interface Panel {
  title: string;
  move: string;
  seed: string;
  prompt: string;
  story: string;
  notice: string;
  clock: string;
  countdown: string;
  oddsKind: string;
  choosing: string;
  card: '' | 'intro' | 'help' | 'pause' | 'report';
  cardTitle: string;
  cardBody: string;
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
  message: string;
}
