//! Makes a wasm module smaller than the compiler leaves it.

use std::fs;
use std::path::Path;

use walrus::{Module, ModuleConfig};

/// Functions that only word a panic. A browser shows no such message, and traps all the same.
const PANICS: [&str; 8] = [
    "::panicking::",
    "::unwrap_failed",
    "::expect_failed",
    "::slice_error_fail",
    "::slice_index_fail",
    "::panic_already_",
    "::raw_vec::handle_error",
    "::capacity_overflow",
];

/// Needs the functions' names, so it comes before the module is written.
pub(crate) fn drop_dead_code(module: &mut Module) {
    // Leptos links in exported classes for streams from a server, which nothing here can create.
    let streams = module.exports.iter().filter(|export| export.name.contains("intounderlying"));
    let streams = Vec::from_iter(streams.map(walrus::Export::id));
    streams.into_iter().for_each(|export| module.exports.delete(export));

    // Only those classes make promises of futures, but the function table keeps that code alive.
    let is_dead = |name: &String| {
        PANICS.iter().any(|part| name.contains(part))
            || name.starts_with("js_sys::futures::future_to_promise")
    };
    let dead = module.funcs.iter().filter(|function| function.name.as_ref().is_some_and(is_dead));
    for id in Vec::from_iter(dead.map(walrus::Function::id)) {
        let mut body = module.funcs.get_mut(id).kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
    walrus::passes::gc::run(module);
}

/// Shortens the names that the module shares with its script.
pub(crate) fn shorten_imports(folder: &Path, name: &str) -> anyhow::Result<()> {
    let (wasm, script) =
        (&folder.join(format!("{name}_bg.wasm")), &folder.join(format!("{name}.js")));
    let mut module = ModuleConfig::new().generate_producers_section(false).parse_file(wasm)?;
    let mut code = fs::read_to_string(script)?;
    // Each ends in a hash, which no compression shrinks.
    let hashed = module.imports.iter_mut().filter(|import| import.name.starts_with("__wbg_"));
    for (number, import) in hashed.enumerate() {
        let short = format!("_{number}");
        code = code.replace(&std::mem::replace(&mut import.name, short.clone()), &short);
    }
    fs::write(script, code)?;
    module.emit_wasm_file(wasm)
}
