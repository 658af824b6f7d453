//! The items that Hanbeon has no name for. They become pairs, sums and automata, labelled with the
//! item's type.

use hanbeon_sudoku::{Clue, ClueKind};

use super::base64::{self, Order};
use super::item::{Item, percent_decoded};
use super::nfa::Nfa;
use super::regex;
use crate::foreign::sketch::{Added, Sketch, ray};
use crate::model::error::{Cause, Wanted};

/// Refuses an item that is not one of these either.
pub(super) fn add(item: Item, sketch: &mut Sketch) -> Added {
    match item.name {
        "Pair" | "PairX" | "Binary" | "BinaryX" => pairs(item, sketch),
        "NFA" | "Regex" => automata(item, sketch),
        "EqualSum" => equal_sums(item, sketch),
        "SameValues" => same_values(item, sketch),
        "ContainAtLeast" | "ContainExact" | "LookAndSay" | "CountingCircles" => {
            counts(item, sketch)
        }
        "CountDistinct" => count_distinct(item, sketch),
        "RellikCage" | "EqualityCage" | "Lunchbox" => distinct_cells(item, sketch),
        "SumLine" => sum_line(item, sketch),
        "ValueIndexing" => value_indexing(item, sketch),
        "NumberedRoom" | "HiddenSkyscraper" => outside(item, sketch),
        "GlobalEntropy" | "GlobalMod" if item.size == 9 => every_square(item, sketch),
        "DutchFlatmates" if item.size == 9 => flatmates(item, sketch),
        "AntiTaxicab" => taxicab(item, sketch),
        name => Err(Cause::unsupported(name)),
    }
}

fn pairs(mut item: Item, sketch: &mut Sketch) -> Added {
    let key = item.take();
    // The older names have the last two characters of the alphabet the other way round.
    let swap = |symbol| match symbol {
        '-' if item.name.starts_with("Binary") => '_',
        '_' if item.name.starts_with("Binary") => '-',
        _ => symbol,
    };
    let table = base64::table(&key.chars().map(swap).collect::<String>(), item.size);
    let table = table.ok_or_else(|| item.fault(Wanted::Code, key))?;
    item.groups()?.iter().try_for_each(|(cells, label)| match item.name.ends_with('X') {
        true => sketch.add_all_pairs(cells, &table, label),
        false => sketch.add_steps(cells, &table, label),
    })
}

fn automata(mut item: Item, sketch: &mut Sketch) -> Added {
    let code = item.take();
    if item.arguments.contains(&"-") {
        return Err(Cause::unsupported("NFA with segments"));
    }
    let pattern = || match code.contains('%') {
        true => Some(percent_decoded(code)),
        false => base64::decode(code, Order::HighFirst).map(|bits| {
            bits.chunks_exact(8).map(|byte| char::from(base64::number(byte) as u8)).collect()
        }),
    };
    let nfa = match item.name {
        "NFA" => Nfa::decode(code),
        _ => pattern().and_then(|text| regex::compile(&text.replace(char::is_whitespace, ""))),
    };
    let nfa = nfa.ok_or_else(|| item.fault(Wanted::Code, code))?;
    sketch.spend(nfa.edges.iter().map(|edges| 1 + edges.len()).sum(), item.name)?;
    let name = if item.name == "NFA" { String::new() } else { pattern().unwrap_or_default() };
    item.groups()?.iter().try_for_each(|(cells, label)| {
        let label = if label.is_empty() && name.len() <= 40 { &name } else { label };
        nfa.add_to(sketch, (cells, label)).map_err(|cause| match cause {
            Cause::TooComplex(_) => Cause::TooComplex(item.name.to_owned()),
            other => other,
        })
    })
}

fn equal_sums(item: Item, sketch: &mut Sketch) -> Added {
    let parts = item.arguments.split(|&argument| argument == "-");
    let parts = parts.map(|arguments| Item { arguments, ..item }.cells());
    let parts = parts.collect::<Result<Vec<_>, _>>()?;
    parts.windows(2).try_for_each(|two| sketch.add_equal_sums(&two[0], &two[1]))
}

/// So many sets of one size, each with the same digits as often.
fn same_values(mut item: Item, sketch: &mut Sketch) -> Added {
    let (text, cells) = (item.take(), item.cells()?);
    let count = text.parse().ok().filter(|&count| count > 0 && cells.len().is_multiple_of(count));
    let length = cells.len() / count.ok_or_else(|| item.fault(Wanted::AsMany, text))?;
    for both in cells.windows(2 * length).step_by(length) {
        if length == 1 {
            sketch.add(Clue::new(ClueKind::Clone, both))?;
            continue;
        }
        // The two sets take turns, and the state is whose turn it is and how far the first leads.
        let turns: Vec<_> = (0..length).flat_map(|at| [both[at], both[length + at]]).collect();
        for wanted in 1..=item.size {
            let next = |&(sign, lead): &(i32, i32), digit| {
                Some((-sign, lead + sign * i32::from(digit == wanted)))
            };
            let label = format!("{} {wanted}", item.name);
            sketch.add_machine((&turns, &label), (1, 0), next, |&(_, lead)| lead == 0)?;
        }
    }
    Ok(())
}

/// The items that say how often digits stand in some cells. Each digit gets an automaton.
fn counts(mut item: Item, sketch: &mut Sketch) -> Added {
    let mut listed = vec![None::<usize>; item.size + 1];
    let list = if item.name == "CountingCircles" { "" } else { item.take() };
    match item.name {
        "CountingCircles" => listed = (0..=item.size).map(Some).collect(),
        "LookAndSay" => {
            for pair in list.as_bytes().chunks(2) {
                let &[count @ b'0'..=b'9', digit] = pair else {
                    return Err(item.fault(Wanted::Code, list));
                };
                let digit = item.digit(&char::from(digit).to_string())?;
                if listed[digit].replace(usize::from(count - b'0')).is_some() {
                    return Err(item.fault(Wanted::Code, list));
                }
            }
        }
        _ => {
            for digit in list.split('_') {
                *listed[item.digit(digit)?].get_or_insert(0) += 1;
            }
        }
    }
    let cells = item.cells()?;
    for (wanted, &count) in listed.iter().enumerate().skip(1) {
        let Some(count) = count else { continue };
        let next = |&seen: &usize, digit| match seen + usize::from(digit == wanted) {
            seen if seen <= count => Some(seen),
            _ => (item.name == "ContainAtLeast").then_some(count),
        };
        let accepts = |&seen: &usize| seen == count || seen == 0 && item.name == "CountingCircles";
        sketch.add_machine((&cells, &format!("{} {wanted}", item.name)), 0, next, accepts)?;
    }
    Ok(())
}

/// The first cell counts the different digits of the others. It is read last, to keep states few.
fn count_distinct(item: Item, sketch: &mut Sketch) -> Added {
    let mut cells = item.cells()?;
    cells.rotate_left(1);
    let next = |&(left, seen): &(usize, u32), digit: usize| match left {
        0 | 1 => (seen.count_ones() as usize == digit).then_some((0, 0)),
        _ => Some((left - 1, seen | 1 << digit)),
    };
    sketch.add_machine((&cells, item.name), (cells.len(), 0), next, |&(left, _)| left == 0)
}

/// The items whose digits differ, and meet one more condition.
fn distinct_cells(mut item: Item, sketch: &mut Sketch) -> Added {
    let sum = if item.name == "EqualityCage" { 0 } else { item.take_number()? };
    let (cells, size) = (item.cells()?, item.size);
    let line = (&cells[..], item.name);
    sketch.add(Clue::new(ClueKind::Cage, &cells[..]))?;
    match item.name {
        // No digits add up to the sum. The state has a bit for each smaller sum that some make.
        "RellikCage" => {
            let sum = u32::try_from(sum).ok().filter(|sum| (1..100).contains(sum));
            let sum = sum.ok_or_else(|| Cause::TooComplex(item.name.to_owned()))?;
            let next = |&sums: &u128, digit: usize| {
                let sums = sums | sums << digit;
                (sums >> sum & 1 == 0).then_some(sums & ((1 << sum) - 1))
            };
            sketch.add_machine(line, 1, next, |_| true)
        }
        // As many digits are odd as even, and as many low as high.
        "EqualityCage" => {
            let sign = |is_up| if is_up { 1 } else { -1 };
            let next = |&(odd, low): &(i32, i32), digit: usize| {
                let state = (odd + sign(digit % 2 == 1), low + sign(2 * digit <= size));
                (2 * digit != size + 1).then_some(state)
            };
            sketch.add_machine(line, (0, 0), next, |&state| state == (0, 0))
        }
        // The digits between the lowest and the highest make the sum. The state has those two, the
        // sum since each, and whether the sum between them is right.
        _ => {
            let next = |state: &Option<([usize; 2], [i64; 2], bool)>, digit: usize| {
                let Some(([low, high], since, is_right)) = *state else {
                    return Some(Some(([digit; 2], [0; 2], sum == 0)));
                };
                let [after_low, after_high] = since.map(|so| (so + digit as i64).min(sum + 1));
                Some(Some(match () {
                    _ if digit < low => ([digit, high], [0, after_high], since[1] == sum),
                    _ if digit > high => ([low, digit], [after_low, 0], since[0] == sum),
                    _ if digit == low || digit == high => return None,
                    _ => ([low, high], [after_low, after_high], is_right),
                }))
            };
            sketch.add_machine(line, None, next, |state| state.is_some_and(|state| state.2))
        }
    }
}

/// The line falls into pieces that each make the sum. Those of a loop may start anywhere.
fn sum_line(mut item: Item, sketch: &mut Sketch) -> Added {
    let text = item.take();
    let sum = text.parse().ok().filter(|sum: &usize| (1..100).contains(sum));
    let sum = sum.ok_or_else(|| item.fault(Wanted::Number, text))?;
    let open = item.arguments.strip_suffix(&["LOOP"]);
    let cells = Item { arguments: open.unwrap_or(item.arguments), ..item }.cells()?;
    let line = (&cells[..], &format!("{} {sum}", item.name)[..]);
    // The state has a bit for each sum that the present piece may have reached.
    let all = (1_u128 << sum) - 1;
    let next = |&pieces: &u128, digit: usize| {
        Some(pieces << digit & all | pieces << digit >> sum & 1).filter(|&pieces| pieces > 0)
    };
    if open.is_none() {
        return sketch.add_machine(line, 1, next, |&pieces| pieces == 1);
    }
    sketch.add_machine(line, all, next, |_| true)?;
    sketch.add_machine(line, 0, |rest, digit| Some((rest + digit) % sum), |&rest| rest == 0)
}

/// The second digit says which of the cells after it repeats the first.
fn value_indexing(item: Item, sketch: &mut Sketch) -> Added {
    const MET: (usize, usize) = (usize::MAX, 0);
    let next = |&state: &(usize, usize), digit: usize| match state {
        MET => Some(MET),
        (0, _) => Some((digit, 0)),
        (wanted, 0) => Some((wanted, digit)),
        (wanted, 1) => (digit == wanted).then_some(MET),
        (wanted, left) => Some((wanted, left - 1)),
    };
    sketch.add_machine((&item.cells()?, item.name), (0, 0), next, |&state| state == MET)
}

fn outside(item: Item, sketch: &mut Sketch) -> Added {
    const MET: usize = usize::MAX;
    for (cells, value) in item.both_ends()? {
        let next = |&state: &usize, digit: usize| {
            let if_wanted = (digit as i64 == value).then_some(MET);
            match (item.name, state) {
                (_, MET) => Some(MET),
                // The first digit says which cell has the value. The state is how far ahead that is.
                ("NumberedRoom", 0) if digit > 1 => Some(digit - 1),
                ("NumberedRoom", 0 | 1) => if_wanted,
                ("NumberedRoom", ahead) => Some(ahead - 1),
                // The value is the first digit behind a higher one. The state is the highest so far.
                (_, highest) if digit > highest => Some(digit),
                _ => if_wanted,
            }
        };
        let label = format!("{} {value}", item.name);
        sketch.add_machine((&cells, &label), 0, next, |&state| state == MET)?;
    }
    Ok(())
}

/// Every four cells around a corner have a digit of each third, or of each remainder by 3.
fn every_square(item: Item, sketch: &mut Sketch) -> Added {
    let class = |digit: usize| if item.name == "GlobalMod" { digit % 3 } else { (digit - 1) / 3 };
    for first in (0..72).filter(|cell| cell % 9 < 8) {
        let line = (&[first, first + 1, first + 10, first + 9][..], item.name);
        sketch.add_machine(
            line,
            0,
            |seen, digit| Some(seen | 1 << class(digit)),
            |&all| all == 7,
        )?;
    }
    Ok(())
}

/// Each 5 has a 1 above it or a 9 below it.
fn flatmates(item: Item, sketch: &mut Sketch) -> Added {
    // The state is whether the last digit was a 1, and whether a 9 is due.
    let next = |&(is_after_one, is_due): &(bool, bool), digit| {
        (!is_due || digit == 9).then_some((digit == 1, digit == 5 && !is_after_one))
    };
    (0..9).try_for_each(|column| {
        let line = (&ray(9, [0, column], [1, 0])[..], item.name);
        sketch.add_machine(line, (false, false), next, |&(_, is_due)| !is_due)
    })
}

/// A digit does not stand again as many steps away as its value.
fn taxicab(item: Item, sketch: &mut Sketch) -> Added {
    let size = item.size;
    for (cell, wanted) in (0..size * size).flat_map(|cell| (2..=size).map(move |d| (cell, d))) {
        let is_barred = |&other: &usize| {
            let (down, across) = (other / size - cell / size, (other % size).abs_diff(cell % size));
            down > 0 && across > 0 && down + across == wanted
        };
        let cells: Vec<_> =
            [cell].into_iter().chain((cell..size * size).filter(is_barred)).collect();
        // The state is whether the first cell has the digit.
        let next = |&state: &Option<bool>, digit| match state {
            None => Some(Some(digit == wanted)),
            Some(has) => (!has || digit != wanted).then_some(state),
        };
        if cells.len() > 1 {
            let label = format!("{} {wanted}", item.name);
            sketch.add_machine((&cells, &label), None, next, |_| true)?;
        }
    }
    Ok(())
}
