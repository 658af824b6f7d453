//! The test command and the corpus checks.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Context;

use crate::shell::{command, run, target_folder};
use crate::{bundle, dist, engines, npm, python, tools};

/// The bindings' tool takes long to build, and the browser tests run what it made. The tests of the
/// Python package are in Python.
const TESTED: &str = "--exclude xtask-bindings --exclude hanbeon-python";

pub(crate) fn test() -> anyhow::Result<()> {
    bundle::check_fresh()?;
    run(&mut command("cargo", "fmt --all --check"))?;
    let python = python::Checks::prepare();
    // Our crates compile one after another and downloads wait, so either half leaves a core idle.
    std::thread::scope(|scope| {
        let other_half = scope.spawn(|| check_the_rest().and_then(|()| python.lint_and_install()));
        let native = check_natively();
        native.and(other_half.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })?;
    // The tests have built it, with the engine optimised. A release build would take minutes more.
    let binary = binary_in("debug");
    dist::check(&dist::build(&binary, "debug/dist")?)?;
    python.test(&binary)?;
    let project = npm::Project::install(&npm::pack("debug/dist")?)?;
    project.check(&binary)?;
    run(npm_script("test")?.env("HANBEON", &binary).env("HANBEON_PACKAGE", project.package()))?;
    engines::play(&binary, &project.package())
}

pub(crate) fn python_alone() -> anyhow::Result<()> {
    let python = python::Checks::prepare();
    python.lint_and_install()?;
    run(&mut command("cargo", "build --locked --bin hanbeon"))?;
    python.test(&binary_in("debug"))
}

fn check_natively() -> anyhow::Result<()> {
    let native = native();
    run(&mut command("cargo", &format!("clippy {native} --all-targets -- -D warnings")))?;
    run(command("cargo", "doc --locked --no-deps").env("RUSTDOCFLAGS", "-D warnings"))?;
    run(&mut command("cargo", &format!("test {native} {TESTED}")))?;
    run(&mut command("cargo", "package --locked --quiet --workspace --no-verify --allow-dirty"))
}

/// The scripts and the wasm crates. It also installs the browsers.
fn check_the_rest() -> anyhow::Result<()> {
    run(&mut npm_script("lint")?)?;
    let mut clippy = tools::wasm_cargo("clippy", tools::WASM_CRATES)?;
    run(clippy.args(["--all-targets", "--", "-D", "warnings"]))?;
    engines::install();
    Ok(())
}

/// An npm script, with Chromium at hand.
pub(crate) fn npm_script(script: &str) -> anyhow::Result<Command> {
    tools::install_npm_packages()?;
    let mut npm = command("npm", "run --silent");
    npm.arg(script).envs(tools::chromium()?.map(|path| ("CHROMIUM", path)));
    Ok(npm)
}

pub(crate) fn release_binary() -> anyhow::Result<PathBuf> {
    run(&mut command("cargo", "build --locked --release"))?;
    Ok(binary_in("release"))
}

fn binary_in(profile: &str) -> PathBuf {
    target_folder().join(profile).join("hanbeon").with_extension(std::env::consts::EXE_EXTENSION)
}

pub(crate) fn corpus(folder: &Path) -> anyhow::Result<()> {
    let folder =
        folder.canonicalize().with_context(|| format!("cannot open {}", folder.display()))?;
    crate::estimate::check(&folder)?;
    let mut tests =
        command("cargo", &format!("test {} {TESTED} --test suite -- --ignored corpus::", native()));
    run(tests.env("HANBEON_CORPUS", folder))
}

/// Cargo's flags for the crates that run natively. The others have no tests but those in the browser.
fn native() -> String {
    let others = tools::WASM_CRATES.iter().map(|name| format!(" --exclude hanbeon-{name}"));
    others.fold("--locked --workspace".to_owned(), |flags, other| flags + &other)
}
