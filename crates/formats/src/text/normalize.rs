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
    let (mut plain, mut symbols) = (String::with_capacity(text.len()), text.chars().peekable());
    while let Some(symbol) = symbols.next() {
        match symbol {
            '\x1b' if symbols.next_if_eq(&'[').is_some() => {
                symbols.find(char::is_ascii_alphabetic);
            }
            '\0' | '\x1a' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            '…' => plain.push_str("..."),
            _ => plain.push(look_alike(symbol)),
        }
    }
    plain.into()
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
