//! Knuth's DLX text format. Its items are units, and its options are marks.

use std::collections::HashMap;

use anyhow::bail;
use hanbeon_sudoku::hitting::{Game, Mark, Rule, Unit};

use crate::output::tell;

pub(crate) struct Problem<'a> {
    pub(crate) game: Game,
    items: Vec<&'a str>,
    options: Vec<Choice<'a>>,
    /// The lines of the options that have no primary item. Knuth's programs pass them over too.
    skipped: Vec<usize>,
}

/// An option: its line, from 1, and its items as written.
pub(crate) struct Choice<'a> {
    pub(crate) line: usize,
    pub(super) items: Vec<&'a str>,
}

/// A line, from 1, and what is wrong with it.
struct Fault(usize, String);

impl<'a> Problem<'a> {
    /// Reads the file with this name, and tells what it leaves out. `None` once it has told of a fault.
    pub(crate) fn read_telling(name: &str, text: &'a [u8]) -> anyhow::Result<Option<Self>> {
        let problem = match Self::read(text) {
            Ok(Some(problem)) => problem,
            Ok(None) => bail!("{name}: no line of items found"),
            Err(Fault(line, cause)) => {
                tell(&format!("{name}, line {line}: {cause}"));
                return Ok(None);
            }
        };
        for line in &problem.skipped {
            tell(&format!("{name}, line {line}: an option with no primary item is left out"));
        }
        Ok(Some(problem))
    }

    /// Whether the text is a problem with at least one option.
    pub(crate) fn has_option(text: &'a [u8]) -> bool {
        matches!(Self::read(text), Ok(Some(problem)) if !problem.options.is_empty())
    }

    /// `None` if the text has only comments and blank lines.
    fn read(text: &'a [u8]) -> Result<Option<Self>, Fault> {
        let end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
        let lines = (1..).zip(text.split(|&byte| byte == end).map(<[u8]>::trim_ascii));
        let mut lines = lines.filter(|(_, line)| !matches!(line, [] | [b'|', ..])).map(words);
        let Some((line, names)) = lines.next().transpose()? else { return Ok(None) };
        let (items, primary) = items(names).map_err(|cause| Fault(line, cause))?;
        let mut numbers = HashMap::new();
        if let Some((_, twice)) =
            (0..).zip(&items).find(|&(n, &item)| numbers.insert(item, n).is_some())
        {
            return Err(Fault(line, format!("the item {twice:?} is named twice")));
        }

        let (mut options, mut skipped) = (Vec::new(), Vec::new());
        let mut members = vec![Vec::new(); items.len()];
        for each in lines {
            let (line, names) = each?;
            let units = units(&names, &numbers).map_err(|cause| Fault(line, cause))?;
            if units[0] < primary {
                units.iter().for_each(|&unit| members[unit].push(Mark::new(options.len())));
                options.push(Choice { line, items: names });
            } else {
                skipped.push(line);
            }
        }
        let mut game = Game::new(options.len());
        for (unit, marks) in members.into_iter().enumerate() {
            let rule = if unit < primary { Rule::ExactlyOne } else { Rule::AtMostOne };
            game.add_unit(rule, marks).expect("each mark is the number of an option");
        }
        Ok(Some(Self { game, items, options, skipped }))
    }

    pub(super) fn item(&self, unit: Unit) -> &'a str {
        self.items[unit.index()]
    }

    pub(crate) fn option(&self, mark: Mark) -> &Choice<'a> {
        &self.options[mark.index()]
    }
}

fn words((number, line): (usize, &[u8])) -> Result<(usize, Vec<&str>), Fault> {
    let is_text = |line: &&str| !line.contains(|c: char| c.is_control() && !c.is_whitespace());
    let line = str::from_utf8(line).ok().filter(is_text);
    let line = line.ok_or_else(|| Fault(number, "this is not UTF-8 text".to_owned()))?;
    Ok((number, line.split_ascii_whitespace().collect()))
}

/// The items of the first line, and how many of them are primary.
fn items(mut names: Vec<&str>) -> Result<(Vec<&str>, usize), String> {
    let bar = names.iter().position(|&name| name == "|");
    let primary = bar.map_or(names.len(), |bar| {
        names.remove(bar);
        bar
    });
    match names.iter().find(|name| name.contains(['|', ':'])) {
        None => Ok((names, primary)),
        Some(&"|") => Err("the line of items has a second `|`".to_owned()),
        Some(name) => Err(format!(
            "the item {name:?} holds `|` or `:`; a `|` needs spaces around it, and multiplicities are not supported"
        )),
    }
}

/// The numbers of an option's items, in ascending order.
fn units<'a>(names: &[&'a str], numbers: &HashMap<&str, usize>) -> Result<Vec<usize>, String> {
    let unit = |name: &'a str| match numbers.get(name) {
        Some(&unit) => Ok((unit, name)),
        None if name.contains(':') => Err(format!("{name:?} has a colour, which is not supported")),
        None => Err(format!("{name:?} is not on the line of items")),
    };
    let mut units = names.iter().copied().map(unit).collect::<Result<Vec<_>, _>>()?;
    units.sort_unstable();
    match units.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        Some(pair) => Err(format!("the option has the item {:?} twice", pair[0].1)),
        None => Ok(units.into_iter().map(|(unit, _)| unit).collect()),
    }
}
