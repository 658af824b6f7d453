//! Orders functions so that like code stands together, since gzip looks back only 32 kB.

use std::collections::{BTreeSet, HashMap};

use wasmparser::{Parser, Payload};

/// In bytes: a few instructions.
const PHRASE: usize = 6;

/// How much less a function's phrases count with each function that follows it.
const FADING: f64 = 0.9;

/// Names each function by its place in such an order, for `wasm-opt` to sort by.
pub(crate) fn name_by_likeness(wasm: &[u8]) -> anyhow::Result<Vec<u8>> {
    let mut phrases = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::CodeSectionEntry(body) = payload? {
            phrases.push(BTreeSet::from_iter(wasm[body.range()].windows(PHRASE)));
        }
    }
    let mut module = walrus::ModuleConfig::new().generate_producers_section(false).parse(wasm)?;
    let functions = Vec::from_iter(module.funcs.iter_local().map(|(id, _)| id));
    for (place, function) in order(&phrases).into_iter().enumerate() {
        module.funcs.get_mut(functions[function]).name = Some(format!("{place:05}"));
    }
    Ok(module.emit_wasm())
}

/// Always takes next the function that shares most with the last few. Rare phrases count for more.
fn order(phrases: &[BTreeSet<&[u8]>]) -> Vec<usize> {
    let mut users = HashMap::<_, Vec<usize>>::new();
    for (function, own) in phrases.iter().enumerate() {
        own.iter().for_each(|phrase| users.entry(phrase).or_default().push(function));
    }
    let (mut shared, mut left) = (vec![0.0; phrases.len()], Vec::from_iter(0..phrases.len()));
    let mut order = Vec::new();
    loop {
        let likeness =
            |place: usize| shared[left[place]] / (phrases[left[place]].len() as f64 + 1.0).sqrt();
        let Some(best) = (0..left.len()).max_by(|&a, &b| likeness(a).total_cmp(&likeness(b)))
        else {
            return order;
        };
        let next = left.swap_remove(best);
        order.push(next);
        shared.iter_mut().for_each(|sum| *sum *= FADING);
        for users in phrases[next].iter().map(|phrase| &users[phrase]) {
            users.iter().for_each(|&user| shared[user] += 1.0 / users.len() as f64);
        }
    }
}
