//! The fields of a spreadsheet's line.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use super::compat;

/// In the order in which they are tried: a comma may also stand inside a number.
pub(crate) const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// Splits at the delimiters outside double quotes, and trims spaces and quotes.
pub(crate) fn split(line: &str, delimiter: char) -> Vec<&str> {
    // A Markdown table has a bar at each end.
    let framed = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
    let line = framed.filter(|_| delimiter == '|').unwrap_or(line);
    let fields = csv_fields(line, delimiter);
    let fields = compat::with_inner_quotes(line, delimiter, &fields).unwrap_or(fields);
    fields.into_iter().map(|field| field.trim_matches([' ', '\t', '"'])).collect()
}

/// The fields as they stand in the line, with their quotes.
fn csv_fields(line: &str, delimiter: char) -> Vec<&str> {
    thread_local! {
        /// Building a parser takes far longer than parsing a line, so each delimiter keeps its own.
        static PARSERS: RefCell<Vec<(char, Reader)>> = const { RefCell::new(Vec::new()) };
    }
    if !line.contains(delimiter) {
        return vec![line];
    }
    PARSERS.with_borrow_mut(|parsers| {
        let index = parsers.iter().position(|(own, _)| *own == delimiter).unwrap_or_else(|| {
            parsers.push((delimiter, parser(delimiter)));
            parsers.len() - 1
        });
        let parser = &mut parsers[index].1;
        parser.reset();
        let (mut fields, mut start, mut end) = (Vec::new(), 0, 0);
        let mut unquoted = [0; 256];
        while end < line.len() {
            let (result, length, _) = parser.read_field(&line.as_bytes()[end..], &mut unquoted);
            end += length;
            if let ReadFieldResult::Field { .. } = result {
                fields.push(&line[start..end - 1]);
                start = end;
            }
        }
        fields.push(&line[start..]);
        fields
    })
}

fn parser(delimiter: char) -> Reader {
    // The line is one record, and no UTF-8 has this byte.
    let never = Terminator::Any(0xff);
    ReaderBuilder::new().delimiter(delimiter as u8).terminator(never).build()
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

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn quotes_protect_a_delimiter_wherever_they_open() {
        assert_eq!(split(r#"7,"Kim, J.",,5,"#, ','), ["7", "Kim, J.", "", "5", ""]);
        assert_eq!(split(r#"7, "Kim, J.", 5"#, ','), ["7", "Kim, J.", "5"]);
        assert_eq!(split(r#"7; "a;"; 5"#, ';'), ["7", "a;", "5"]);
    }

    #[test]
    fn a_field_may_be_longer_than_the_parsers_buffer() {
        let long = "é".repeat(1000);
        assert_eq!(split(&format!("{long}\t{long}"), '\t'), [&long, &long]);
    }
}
