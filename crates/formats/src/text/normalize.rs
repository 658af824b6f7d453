//! Reduces a line to the characters that puzzles are written in.

use std::borrow::Cow;

use super::compat;

/// A line in UTF-8 or a Windows code page, with every look-alike of a digit, blank, space or frame
/// in its ASCII form, and without colour codes and invisible characters.
pub(crate) fn text_of(line: &[u8]) -> Cow<'_, str> {
    let text = str::from_utf8(line).map_or_else(|_| compat::from_code_page(line).into(), Cow::from);
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return text;
    }
    let (mut plain, mut symbols) = (String::with_capacity(text.len()), text.chars());
    while let Some(symbol) = symbols.next() {
        match symbol {
            '"' if let Some(prose) = prose_after(&plain, symbols.as_str()) => {
                plain.extend(["\"", prose]);
                symbols = symbols.as_str()[prose.len()..].chars();
            }
            '\x1b' if symbols.as_str().starts_with('[') => {
                symbols.find(char::is_ascii_alphabetic);
            }
            '\0' | '\x1a' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            '…' => plain.push_str("..."),
            _ => plain.push(look_alike(symbol)),
        }
    }
    plain.into()
}

/// The rest of a JSON string with its closing quote, if it is a setter's own words. Those have to
/// stay as they are, and a curly quote made straight would end the string.
fn prose_after<'a>(before: &str, rest: &'a str) -> Option<&'a str> {
    const KEYS: [&str; 6] = ["title", "author", "rules_text", "ruleset", "rules", "label"];
    let key = before.trim_end().strip_suffix(':')?.trim_end().strip_suffix('"')?;
    let mut is_escaped = false;
    let end = rest.find(|symbol| {
        let is_end = symbol == '"' && !is_escaped;
        is_escaped = symbol == '\\' && !is_escaped;
        is_end
    })?;
    let (prose, after) = (&rest[..=end], rest[end + 1..].trim_start());
    let is_prose = prose.contains(['“', '”']) || KEYS.iter().any(|name| key.ends_with(name));
    (is_prose && (after.is_empty() || after.starts_with([',', '}']))).then_some(prose)
}

fn look_alike(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        '·' | '•' | '∙' | '⋅' | '・' | 'ㆍ' | '。' | '□' | '○' | '◦' | '☐' => '.',
        '‐'..='―' | '−' | 'ㅡ' => '-',
        '×' => 'x',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' | '‖' => '|',
        '─'..='╿' => '=',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        _ if symbol.is_whitespace() && symbol != '\t' => ' ',
        _ => symbol,
    }
}

/// Whether the character is a letter, counting those that were not decoded.
pub(crate) fn is_letter(symbol: char) -> bool {
    symbol.is_ascii_alphabetic() || !symbol.is_ascii()
}
