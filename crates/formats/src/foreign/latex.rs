//! The rows of a grid in LaTeX.

/// The row with commas between its cells, if the line is one.
pub(crate) fn row(line: &str) -> Option<String> {
    let line = line.trim();
    let cells: Vec<_> = if let Some(cells) = line.strip_suffix("|.") {
        // The `sudoku` package: `|2| |8|.`
        cells.strip_prefix('|').filter(|cells| !cells.contains('.'))?.split('|').collect()
    } else if let Some(cells) = line.strip_prefix("\\setrow") {
        // A widely copied TikZ picture: `\setrow {2}{ }{8}`
        cells.trim_start().strip_prefix('{')?.strip_suffix('}')?.split('{').collect()
    } else if line.contains(" &") || line.ends_with("\\\\") || line.ends_with("\\hline") {
        // A table: `2 & & 8 \\ \hline`
        line.trim_start_matches("\\hline").split("\\\\").next()?.split('&').collect()
    } else {
        return None;
    };
    let bare = |cell: &str| match cell
        .replace("\\textbf", "")
        .trim_matches([' ', '\t', '{', '}', '$', '~'])
    {
        "" => Some(".".to_owned()),
        digit => (digit.len() <= 2).then(|| digit.to_owned()),
    };
    let cells: Vec<_> = cells.into_iter().map(bare).collect::<Option<_>>()?;
    matches!(cells.len(), 4 | 6 | 8..).then(|| cells.join(","))
}
