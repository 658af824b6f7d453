// The names that options take and results give. Later releases may add to each.

/** How hard a puzzle is: the first level whose techniques finish it. */
export type Level = "easy" | "medium" | "hard" | "very-hard" | "extreme";

/** The variants whose rules are the same for every puzzle, so that a line of cells states one. */
export type FixedVariant = "classic" | "4x4" | "6x6" | "16x16" | "x" | "windoku" | "antiknight";

/** The rules that puzzles are generated for. */
export type Variant =
  | FixedVariant
  | "jigsaw"
  | "killer"
  | "thermo"
  | "arrow"
  | "kropki"
  | "xv"
  | "sandwich"
  | "whispers"
  | "renban";

/** The symmetry of the givens. `mirror` is left to right, and `diagonal` the falling one. */
export type Symmetry = "half-turn" | "quarter-turn" | "mirror" | "diagonal" | "none";

/** The formats that are written. */
export type Format =
  | "line"
  | "grid"
  | "pencilmarks"
  | "sdk"
  | "opensudoku"
  | "csv"
  | "json"
  | "fpuzzles"
  | "sudokupad"
  | "iss"
  | "canonical";

/** A way to place a digit or to rule candidates out. */
export type Technique =
  | "full-house"
  | "hidden-single"
  | "naked-single"
  | "cage-combination"
  | "one-clue"
  | "rule-of-45"
  | "pointing"
  | "claiming"
  | "naked-pair"
  | "hidden-pair"
  | "naked-triple"
  | "hidden-triple"
  | "clue-digit"
  | "clue-and-house"
  | "two-clues"
  | "clue-sum"
  | "x-wing"
  | "swordfish"
  | "xy-wing"
  | "xyz-wing"
  | "naked-quad"
  | "hidden-quad"
  | "jellyfish"
  | "skyscraper"
  | "two-string-kite"
  | "turbot-fish"
  | "w-wing"
  | "simple-coloring"
  | "finned-fish"
  | "complex-fish"
  | "empty-rectangle"
  | "multi-coloring"
  | "x-chain"
  | "xy-chain"
  | "remote-pair"
  | "aic"
  | "als-xz"
  | "als-xy-wing"
  | "als-chain"
  | "death-blossom"
  | "sue-de-coq"
  | "template"
  | "set-logic"
  | "sk-loop"
  | "msls"
  | "multi-fish"
  | "counting"
  | "tridagon"
  | "clue-chain"
  | "forcing-chain"
  | "forcing-net"
  | "unique-rectangle"
  | "avoidable-rectangle"
  | "bug";
