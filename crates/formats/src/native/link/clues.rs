//! The parameter `clues`, as in `thermo.0.1.2-xv.4.8_v5`.
//!
//! A clue is its kind and its cells. Each further field follows as `_`, its first letter and its
//! numbers. A minus is `n`, and a label is written as its code points, so nothing needs escaping.

use std::fmt;

use hanbeon_sudoku::Clue;

/// `None` if the text is no clue. Whether the clue suits its kind is for the layout to check.
pub(super) fn parse(text: &str) -> Option<Clue> {
    let mut fields = text.split('_');
    let (kind, cells) = fields.next()?.split_once('.')?;
    let mut clue = Clue::new(kind.to_ascii_lowercase().parse().ok()?, naturals(cells)?);
    for field in fields {
        let (letter, list) = field.split_at_checked(1)?;
        match letter {
            "v" => clue.value = Some(integer(list)?),
            "d" => clue.digits = naturals(list)?,
            "w" => clue.weights = list.split('.').map(integer).collect::<Option<_>>()?,
            "p" => clue.pairs = groups(list)?,
            "t" => clue.transitions = groups(list)?,
            "a" => clue.accepting = naturals(list)?,
            "l" => {
                for point in naturals(list)? {
                    clue.label.push(char::from_u32(point.try_into().ok()?)?);
                }
            }
            _ => return None,
        }
    }
    Some(clue)
}

fn integer(text: &str) -> Option<i64> {
    let (sign, digits) = text.strip_prefix('n').map_or((1, text), |digits| (-1, digits));
    Some(sign * i64::try_from(digits.parse::<usize>().ok()?).ok()?)
}

fn naturals(list: &str) -> Option<Vec<usize>> {
    list.split('.').map(|number| number.parse().ok()).collect()
}

fn groups<const N: usize>(list: &str) -> Option<Vec<[usize; N]>> {
    let numbers = naturals(list)?;
    let (groups, rest) = numbers.as_chunks();
    rest.is_empty().then(|| groups.to_vec())
}

#[inline(never)]
pub(super) fn print(clue: &Clue, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(f, "{}", clue.kind)?;
    let mut field = |mut before: &str, numbers: &mut dyn Iterator<Item = i64>| {
        for number in numbers {
            let sign = if number < 0 { "n" } else { "" };
            write!(f, "{before}{sign}{}", number.unsigned_abs() as usize)?;
            before = ".";
        }
        Ok(())
    };
    let natural = |&number: &usize| number as i64;
    field(".", &mut clue.cells.iter().map(natural))?;
    field("_v", &mut clue.value.as_slice().iter().copied())?;
    field("_d", &mut clue.digits.iter().map(natural))?;
    field("_w", &mut clue.weights.iter().copied())?;
    field("_p", &mut clue.pairs.as_flattened().iter().map(natural))?;
    field("_t", &mut clue.transitions.as_flattened().iter().map(natural))?;
    field("_a", &mut clue.accepting.iter().map(natural))?;
    field("_l", &mut clue.label.chars().map(|symbol| i64::from(u32::from(symbol))))
}
