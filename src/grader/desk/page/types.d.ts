// What the desk's server tells the page. views.c writes these.

export type Criterion = {
  id: string;
  title: string;
  demand: string;
  /** What to look at, if only the teacher can mark it. */
  shows: '' | 'source' | 'drawing' | 'screen' | 'game';
  most: number;
};

export type Mark = {
  status: 'passed' | 'failed' | 'untested' | 'manual';
  /** null while it is undecided. */
  points: number | null;
  most: number;
  version: string;
  reason?: string;
  isTeachers?: boolean;
  isStale?: boolean;
};

/** Something that the teacher can change, as it is typed. */
export type Part = { value: string; reason?: string; version: string };

export type Student = {
  id: string;
  name: string;
  /** '' if grading was stopped before it came to this one. */
  status: '' | 'passed' | 'failed' | 'unsure';
  /** It changes whenever a regrade gives other evidence or other games. */
  gradingDigest: string;
  /** The last run did not reach this one, so its marks may be of earlier work. */
  isInterrupted?: boolean;
  hasBoard: boolean;
  score: number | null;
  most: number;
  grade: number | null;
  marks: Mark[];
  comment: Part;
  adjustment: Part;
  members: Part & { named: string; isOffered: boolean; isGroup: boolean; people: string[] };
};

/** With no student, it is one of Recreo's examples. */
export type CopiedFile = { name: string; id?: string; student?: string };

export type Class = {
  title: string;
  folder: string;
  stamp: string;
  scale?: { lowest: number; highest: number; pass?: number; pass_percent?: number };
  criteria: Criterion[];
  copies: CopiedFile[][];
  students: Student[];
};

export type Evidence = {
  message: string;
  game: number;
  move: number;
  earlierStatus: string;
  earlierMessage: string;
};
export type Source = { name: string; text: string };
export type Work = { file: string; screen: string; sources: Source[]; evidence: Evidence[] };

export type Frame = { read?: string; text?: string; picture?: { from: number; to?: number; put: string } };
export type Game = { number: number; shows: 'drawing' | 'screen' | 'text'; frames: Frame[]; ending?: string };

/** A part of the page. It is refreshed whenever the class has changed. */
export type View = { element: HTMLElement; refresh?: () => void; onKey?: (event: KeyboardEvent) => void };
