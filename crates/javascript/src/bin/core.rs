//! The calls that need neither sentences nor other programs' formats.

use hanbeon_api::{self as api, Options, Refusal};
use hanbeon_formats::Format;
use hanbeon_javascript::{Call, Failure, Reply, reply, serve};
use hanbeon_sudoku::{Design, Level, PracticeId, PuzzleId, Symmetry, Technique, Unrated, Variant};
use serde_json::json;

const DEFAULT_LIMIT: u64 = 100_000;
/// Above it, JavaScript's numbers are not exact.
const MOST_SOLUTIONS: u64 = (1 << 53) - 1;

fn main() {}

#[expect(unsafe_code, reason = "the script finds it by its name")]
#[unsafe(no_mangle)]
extern "C" fn call() -> usize {
    serve(|call| match call.name.as_str() {
        "generate" => generate(call),
        "solve" => solve(call),
        "count" => count(call),
        "grade" => grade(call),
        "rate" => rate(call),
        "canonical" => canonical(call),
        name => Err(Failure::usage(format!("there is no call `{name}`"))),
    })
}

/// `extra` is a random fraction, for want of a number.
fn generate(Call { mut options, extra, .. }: Call) -> Reply {
    let mut design = Design::default();
    let last = PuzzleId::LAST_NUMBER;
    design.level = options.one_of("level", Level::ALL, Level::id)?;
    let number = options.number("number", 1..=last.into())?;
    let number = number.unwrap_or(1 + (extra.as_f64().unwrap_or(0.0) * f64::from(last)) as u32);
    design.variant =
        options.one_of("variant", Variant::ALL, Variant::id)?.unwrap_or(design.variant);
    let practised = Vec::from_iter(PracticeId::all_techniques());
    design.needs = options.one_of("needs", &practised, Technique::id)?;
    design.symmetry = options.one_of("symmetry", Symmetry::ALL, Symmetry::id)?;
    design.minimal = options.flag("minimal")?;
    options.finish()?;

    if design.needs.is_some() && design.level.is_some() {
        return Err(Failure::usage("give `level` or `needs`, not both"));
    }
    if design.needs.is_some() && design.variant != Variant::Classic {
        return Err(Failure::usage("`needs` makes classic puzzles only; use `level`"));
    }
    let design = api::series(design).ok_or_else(|| Failure::usage("give `level` or `needs`"))?;
    design.check().map_err(Failure::usage)?;
    reply(&api::generate_designed(&design, number, &Options::default()).map_err(Refusal::from)?)
}

fn solve(mut call: Call) -> Reply {
    let mut options = Options::default();
    options.first = call.options.flag("first")?;
    call.answer(|setup, _| Ok(api::solve(setup, &options)?))
}

fn count(mut call: Call) -> Reply {
    let limit = call.options.number("limit", 1..=MOST_SOLUTIONS)?.unwrap_or(DEFAULT_LIMIT);
    call.answer(|setup, call| {
        let found = api::count(setup, limit, &Options::default())?;
        call.is_flawed = found.count != 1;
        Ok(found)
    })
}

fn grade(mut call: Call) -> Reply {
    let mut options = Options::default();
    options.estimate = call.options.flag("estimate")?;
    options.rating = call.options.flag("rating")?;
    call.answer(|setup, call| {
        let grade = api::grade(setup, &options)?;
        call.warnings.extend(grade.seconds.and_then(Result::err).map(|why| why.to_string()));
        let unrated = grade.rating.clone().and_then(Result::err);
        call.warnings.extend(unrated.map(|why| format!("no rating: {why}")));
        Ok(grade)
    })
}

fn rate(call: Call) -> Reply {
    call.answer(|setup, _| match setup.position().map_err(Refusal::from)?.rating() {
        Ok(rating) => Ok(json!({ "rating": f64::from(rating) })),
        Err(why @ Unrated::NotClassic) => Err(Failure::unsupported(Refusal::from(why))),
        Err(why) => Err(Refusal::from(why).into()),
    })
}

fn canonical(call: Call) -> Reply {
    call.answer(|setup, call| {
        let line = Format::Canonical.write(setup).map_err(Failure::unsupported)?;
        call.warnings.extend(setup.position().err().map(|clash| clash.to_string()));
        Ok(json!({ "canonical": line.trim_end() }))
    })
}
