//! Lints and type-checks the Python scripts that make the fonts.

use crate::shell::{command, run, target_folder};

const TOOLS: &str = "ruff==0.17.8 mypy==2.5.0";
const SCRIPTS: &str = "crates/packs/fonts crates/web/fonts";

pub(crate) fn check() -> anyhow::Result<()> {
    let folder = target_folder().join("python");
    if which::which("python3").is_err() || run(command("python3", "-m venv").arg(&folder)).is_err()
    {
        eprintln!("Skipped the checks of the Python scripts: they need python3 with venv.");
        return Ok(());
    }
    let python = folder.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" });
    let module = |args: &str| command(&python, &format!("-m {args}"));
    run(&mut module(&format!("pip install --quiet --disable-pip-version-check {TOOLS}")))?;
    run(&mut module(&format!("ruff check --no-cache {SCRIPTS}")))?;
    // fontTools has no types.
    let mypy = format!("mypy --strict --ignore-missing-imports {SCRIPTS} --cache-dir");
    run(module(&mypy).arg(folder.join("mypy")))
}
