//! `xtask-bindings MODULE.wasm FOLDER NAME` writes `NAME.js` and `NAME_bg.wasm`. With `--first-load`
//! it also shortens their shared names, and leaves the functions' names in for the optimiser.

mod shrink;

use std::path::Path;

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let args = Vec::from_iter(std::env::args().skip(1));
    let (module, folder, name, is_first_load) = match &args[..] {
        [module, folder, name] => (module, Path::new(folder), name, false),
        [module, folder, name, flag] if flag == "--first-load" => {
            (module, Path::new(folder), name, true)
        }
        _ => bail!("usage: xtask-bindings MODULE.wasm FOLDER NAME [--first-load]"),
    };
    let mut bindings = Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(false)
        .remove_name_section(!is_first_load)
        .remove_producers_section(true)
        .generate_output()?;
    shrink::drop_dead_code(bindings.wasm_mut());
    bindings.emit(folder)?;
    if is_first_load {
        shrink::shorten_imports(folder, name)?;
    }
    Ok(())
}
