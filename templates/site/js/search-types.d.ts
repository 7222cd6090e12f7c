// The search index, as outputs/site/search_index.py and passages.py write it. Their docstrings explain each key.

export interface Scores {
  low: number | null;
  high: number | null;
  likelihood: number;
}

export interface Passage {
  text: string;
  lead?: string;
  on_page?: string;
  scores?: Scores;
  is_aside?: boolean;
}

export interface Place {
  sort: "term" | "entry" | "card" | "section" | "table" | "row" | "roll" | "kind" | "handout" | "page";
  address: string;
  title: string;
  context: string;
  passages: Passage[];
  aliases: string[];
  facts: string[];
  questions: string[];
  headings: string[];
}

/** model/languages.py says what each of these holds. */
export interface Language {
  articles: string;
  how_many: string;
  openers: string;
  numbers: string;
  rolled: string;
  refer_back: string;
  ignored: string[];
  weak: string[];
  forms: string[];
  alike: string[];
  related: string[];
}
