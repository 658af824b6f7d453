//! `xtask-bindings MODULE.wasm FOLDER NAME [CUTS]` writes `NAME.js` and `NAME_bg.wasm`.
//!
//! CUTS is a file that names functions. With it, those and all that only they reach go into
//! `NAME_rest.wasm`, and the functions keep their names for the optimiser.
//!
//! `xtask-bindings --order MODULE.wasm` renames an optimised module's functions, for sorting.
//!
//! `xtask-bindings --plain MODULE.wasm OUT.wasm` shrinks a module that needs no script.

mod order;
mod reach;
mod shrink;
mod split;

use std::fs;
use std::path::Path;

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

use crate::split::Part;

fn main() -> anyhow::Result<()> {
    let args = Vec::from_iter(std::env::args().skip(1));
    let (module, folder, name, cuts) = match &args[..] {
        [flag, module] if flag == "--order" => {
            return Ok(fs::write(module, order::name_by_likeness(&fs::read(module)?)?)?);
        }
        [flag, module, out] if flag == "--plain" => return write_plain(module, out),
        [module, folder, name] => (module, Path::new(folder), name, None),
        [module, folder, name, cuts] => (module, Path::new(folder), name, Some(cuts)),
        _ => bail!("usage: xtask-bindings MODULE.wasm FOLDER NAME [CUTS]"),
    };
    let mut bindings = Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(false)
        .remove_name_section(cuts.is_none())
        .remove_producers_section(true)
        .generate_output()?;
    shrink::drop_dead_code(bindings.wasm_mut());
    bindings.emit(folder)?;
    if let Some(cuts) = cuts {
        shrink::shorten_imports(folder, name)?;
        write_parts(&fs::read(module)?, &fs::read_to_string(cuts)?, folder, name)?;
    }
    Ok(())
}

fn write_plain(module: &str, out: &str) -> anyhow::Result<()> {
    let mut config = walrus::ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false);
    let mut module = config.parse_file(module)?;
    shrink::drop_dead_code(&mut module);
    module.emit_wasm_file(out)
}

fn write_parts(linked: &[u8], cuts: &str, folder: &Path, name: &str) -> anyhow::Result<()> {
    let is_cut = |line: &&str| !line.is_empty() && !line.starts_with('#');
    let reach = reach::reach(linked, &Vec::from_iter(cuts.lines().filter(is_cut)))?;
    let whole = fs::read(folder.join(format!("{name}_bg.wasm")))?;
    for (part, ending) in [(Part::First, "bg"), (Part::Rest, "rest")] {
        split::part_of(&whole, part, &reach)?
            .emit_wasm_file(folder.join(format!("{name}_{ending}.wasm")))?;
    }
    Ok(())
}
