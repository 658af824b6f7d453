//! Other programs' formats, a file for each. `xml` tells KSudoku's documents from OpenSudoku's, and
//! `url` tells the links of Sudoku Exchange, SudokuWiki and the game apart.

pub(crate) mod hodoku;
mod ksudoku;
pub(crate) mod latex;
mod opensudoku;
pub(crate) mod sdk;
mod sudoku_exchange;
mod sudoku_wiki;
pub(crate) mod url;
pub(crate) mod xml;
