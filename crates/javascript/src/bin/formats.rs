//! The calls that read or write any format. `verify` is one, as its document names a puzzle.

use hanbeon_api::{self as api, Options};
use hanbeon_formats::{Format, to_json, to_line};
use hanbeon_javascript::{Call, Failure, Fault, Found, Reply, puzzles, reply, serve};
use hanbeon_sudoku::{Setup, Variant};
use serde::Serialize;
use serde_json::{Value, json};

fn main() {}

#[expect(unsafe_code, reason = "the script finds it by its name")]
#[unsafe(no_mangle)]
extern "C" fn call() -> usize {
    serve(|call| match call.name.as_str() {
        "read" => read(call),
        "handOver" => hand_over(&call),
        "write" => write(call),
        "verify" => verify(call),
        name => Err(Failure::usage(format!("there is no call `{name}`"))),
    })
}

#[derive(Serialize)]
#[serde(untagged)]
enum Entry {
    Puzzle {
        puzzle: Value,
        line: u64,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        warnings: Vec<String>,
    },
    Invalid {
        error: &'static str,
        message: String,
        line: u64,
    },
}

fn read(mut call: Call) -> Reply {
    let mut reading = hanbeon_formats::Options::new();
    // The other variants need regions, cages or clues, which a line or a grid cannot give.
    let fixed = Vec::from_iter(Variant::ALL.iter().copied().filter(|it| it.has_fixed_rules()));
    let variant = call.options.one_of("variant", &fixed, Variant::id)?;
    if let Some(geometry) = variant.and_then(Variant::geometry) {
        reading = reading.geometry(geometry);
    }
    let column = call.options.number::<usize>("column", 1..=u32::MAX.into())?;
    if let Some(column) = column.and_then(|column| column.try_into().ok()) {
        reading = reading.column(column);
    }
    let keeps_invalid = call.options.flag("keepInvalid")?;
    call.options.finish()?;

    let entry = |item: Result<Found, Fault>| match item {
        Ok(found) => Ok(Entry::Puzzle {
            puzzle: whole(&found.setup),
            line: found.place.line,
            warnings: found.warnings().collect(),
        }),
        Err(Fault { place, cause }) if keeps_invalid => {
            Ok(Entry::Invalid { error: "invalid", message: cause, line: place.line })
        }
        Err(fault) => Err(fault),
    };
    reply(&puzzles(&call, &reading).map(entry).collect::<Result<Vec<_>, _>>()?)
}

/// Reads the one puzzle of a call to another module.
fn hand_over(call: &Call) -> Reply {
    let reading = hanbeon_formats::Options::new();
    let found: Vec<_> = puzzles(call, &reading).take(2).collect::<Result<_, _>>()?;
    match &found[..] {
        [] => Err(Failure::usage("the input is an empty array")),
        [only] => reply(&only.handover()),
        [_, second, ..] => {
            let cause = "a second puzzle, but the call takes one; `read` gives them all".to_owned();
            Err(Fault { place: second.place, cause }.into())
        }
    }
}

fn write(mut call: Call) -> Reply {
    let format = call.options.one_of("format", Format::ALL, Format::id)?.unwrap_or(Format::Json);
    call.options.finish()?;
    let (mut texts, mut warnings) = (Vec::new(), Vec::new());
    for found in puzzles(&call, &hanbeon_formats::Options::new()) {
        let found @ Found { place, .. } = found?;
        let text = format.write(&found.setup);
        texts.push(text.map_err(|lack| Failure::unsupported(lack).at(place))?);
        warnings.extend(found.warnings().map(|text| format!("{place}: {text}")));
    }
    let text = [format.header(), &texts.join(format.separator()), format.footer()].concat();
    let mut written = json!({ "text": text });
    if !warnings.is_empty() {
        written["warnings"] = warnings.into();
    }
    reply(&written)
}

fn verify(mut call: Call) -> Reply {
    let mut options = Options::default();
    options.partial = call.options.flag("partial")?;
    call.options.finish()?;
    reply(&api::verify(&call.bytes, &options))
}

/// A line if that loses nothing, and otherwise puzzle JSON.
fn whole(setup: &Setup) -> Value {
    let geometry = setup.givens.geometry();
    match geometry.is_classic() && geometry.layout().preface.is_empty() {
        true => to_line(setup).into(),
        false => to_json(setup),
    }
}
