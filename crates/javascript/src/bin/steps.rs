//! The calls that find steps, and put them into words and pictures.

use hanbeon_api::{self as api, Drawing, Move, Options, Style, Subject};
use hanbeon_javascript::{Call, Failure, Reply, serve};
use serde::{Deserialize, Serialize};

fn main() {}

#[expect(unsafe_code, reason = "the script finds it by its name")]
#[unsafe(no_mangle)]
extern "C" fn call() -> usize {
    serve(|call| match call.name.as_str() {
        "hint" => hint(call),
        "explain" => explain(call),
        "trace" => trace(call),
        "judge" => judge(call),
        "draw" => draw(call),
        name => Err(Failure::usage(format!("there is no call `{name}`"))),
    })
}

fn hint(mut call: Call) -> Reply {
    let options = call.options.voiced()?;
    call.answer(|setup, _| Ok(api::hint(setup, &options)?))
}

fn explain(mut call: Call) -> Reply {
    let mut options = call.options.voiced()?;
    options.short = call.options.flag("short")?;
    options.style = call.options.one_of("style", Style::ALL, Style::id)?.unwrap_or_default();
    options.assume_unique = call.options.flag("assumeUnique")?;
    call.answer(|setup, call| {
        let explanation = api::explain(setup, &options)?;
        let left_out = "uniqueness is not assumed: the givens alone have no single solution";
        call.warnings.extend(explanation.uniqueness_left_out.then(|| left_out.to_owned()));
        Ok(explanation)
    })
}

fn trace(mut call: Call) -> Reply {
    let mut options = Options::default();
    options.short = call.options.flag("short")?;
    options.assume_unique = call.options.flag("assumeUnique")?;
    call.answer(|setup, _| Ok(api::trace(setup, &options)?))
}

/// A [`Move`] whose numbers may be negative.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Proposed {
    Place([i64; 3]),
    Eliminate([i64; 3]),
}

impl From<Proposed> for Move {
    fn from(proposed: Proposed) -> Self {
        let or_off_grid = |number| usize::try_from(number).unwrap_or(0);
        match proposed {
            Proposed::Place(mark) => Self::Place(mark.map(or_off_grid)),
            Proposed::Eliminate(mark) => Self::Eliminate(mark.map(or_off_grid)),
        }
    }
}

/// `extra` is the list of moves.
fn judge(call: Call) -> Reply {
    let read = |(index, proposed)| {
        Proposed::deserialize(proposed).map(Move::from).map_err(|_| {
            let form = "{ place: [row, column, digit] } or { eliminate: [row, column, digit] }";
            Failure::usage(format!("moves[{index}] must be {form}, in whole numbers"))
        })
    };
    let listed = call.extra.as_array().into_iter().flatten();
    let moves: Vec<_> = listed.enumerate().map(read).collect::<Result<_, _>>()?;
    call.answer(|setup, _| Ok(api::judge(setup, &moves, &Options::default())?))
}

#[derive(Serialize)]
struct Drawn {
    svg: String,
    #[serde(flatten)]
    drawing: Drawing,
}

/// The call's bytes are the font, which is as large as the rest of this module.
fn draw(mut call: Call) -> Reply {
    let mut options = call.options.voiced()?;
    options.candidates = call.options.flag("candidates")?;
    let step = call.options.number("step", 1..=u32::MAX.into())?;
    let subject = match (call.options.flag("hint")?, step) {
        (false, None) => Subject::Position,
        (true, None) => Subject::Hint,
        (false, Some(number)) => Subject::Step(number),
        (true, Some(_)) => return Err(Failure::usage("give `hint` or `step`, not both")),
    };
    call.answer(|setup, call| {
        let drawing = api::draw(setup, subject, &options)?;
        let svg = hanbeon_packs::picture_svg_in(&call.bytes, &drawing.picture);
        Ok(Drawn { svg: svg.expect("the script has checked the font"), drawing })
    })
}
