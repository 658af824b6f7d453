//! The fields of a spreadsheet's line.

/// In the order in which they are tried: a comma may also stand inside a number.
pub(crate) const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// Splits at the delimiters outside double quotes, and trims spaces and quotes.
pub(crate) fn split(line: &str, delimiter: char) -> Vec<&str> {
    // A Markdown table has a bar at each end.
    let framed = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
    let line = framed.filter(|_| delimiter == '|').unwrap_or(line);
    let mut is_quoted = false;
    let fields = line.split(|symbol| {
        is_quoted ^= symbol == '"';
        symbol == delimiter && !is_quoted
    });
    fields.map(|field| field.trim_matches([' ', '\t', '"'])).collect()
}

/// The line without the brackets of a list and the code around them, as in `solve([[5, 3, 0],`.
pub(crate) fn unbracketed(line: &str) -> &str {
    const OPENING: [char; 3] = ['[', '(', '{'];
    const CLOSING: [char; 3] = [']', ')', '}'];
    let body = line.trim().trim_end_matches([',', ';']);
    let inner = body.strip_prefix(OPENING).and_then(|inner| inner.strip_suffix(CLOSING));
    let in_code = |(end, _)| {
        let (before, after) = body.split_at(end);
        let (before, inner) =
            before.rsplit_once(OPENING).filter(|(_, inner)| !inner.contains(CLOSING))?;
        let digits = |code: &str| code.matches(|symbol: char| symbol.is_ascii_digit()).count();
        let is_row = inner.matches(',').count() >= 3 || inner.split_whitespace().count() >= 9;
        let is_alone = digits(before) + digits(after) <= 2
            && before.matches(',').count() + after.matches(',').count() <= 2;
        (is_row && is_alone).then_some(inner)
    };
    body.match_indices(CLOSING)
        .take(4)
        .find_map(in_code)
        .or(inner.filter(|inner| inner.contains(',')))
        .unwrap_or(line)
}
