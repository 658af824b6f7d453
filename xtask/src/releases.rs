//! The promises to earlier releases: checking the public crates, and recording what the tests replay.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use crate::shell::{command, output, root, run, target_folder};
use crate::{checks, tools};

/// The commit of the last release.
const LAST: &str = "3958eb9";

/// `api` joins these once `LAST` has it.
const PUBLIC: [&str; 6] = ["hitting", "solver", "sudoku", "formats", "present", "packs"];

pub(crate) fn compat() -> anyhow::Result<()> {
    build_programs()?;
    // The kind of release is named because between two 0.x versions anything may be allowed.
    let mut check = command(tools::semver_checks()?, "semver-checks --release-type minor");
    check.args(PUBLIC.map(|name| format!("--package=hanbeon-{name}")));
    run(check.arg("--baseline-root").arg(unpack(LAST, "source")?))
}

pub(crate) fn quick_compat() -> anyhow::Result<()> {
    if output(&mut command("git", &format!("cat-file -e {LAST}"))).is_none() {
        eprintln!("Skipped the check against {LAST}: this copy lacks that commit.");
        return Ok(());
    }
    build_programs()
}

/// Compiles the release's command line, game and lessons against today's public crates.
/// cargo-semver-checks does not compare the types of parameters, results and fields.
fn build_programs() -> anyhow::Result<()> {
    let folder = unpack(LAST, "programs")?;
    let mut manifest = fs::read_to_string(folder.join("Cargo.toml"))?;
    for name in PUBLIC.map(|name| format!("crates/{name}")) {
        fs::remove_dir_all(folder.join(&name))?;
        let path = format!("path = \"{name}\", version = ");
        let (before, after) = manifest.split_once(&path).context("a crate has no path")?;
        let rest = after.splitn(3, '"').nth(2).context("a crate has no version")?;
        manifest = format!("{before}path = {:?}{rest}", root().join(name));
    }
    let lines = manifest.lines().filter(|line| !line.starts_with("default-members"));
    fs::write(folder.join("Cargo.toml"), lines.collect::<Vec<_>>().join("\n"))?;
    fs::copy(root().join("Cargo.lock"), folder.join("Cargo.lock"))?;
    let mut check = command("cargo", "check -p hanbeon -p hanbeon-game -p hanbeon-lessons");
    run(check.env("CARGO_TARGET_DIR", target_folder()).current_dir(folder))
}

pub(crate) fn record(commit: &str, binary: Option<PathBuf>) -> anyhow::Result<()> {
    let source = unpack(commit, "source")?;
    let binary = match binary {
        Some(path) => existing(&path)?,
        None => build_binary(&source, false)?,
    };
    let release = [("HANBEON_RELEASE", Path::new(commit)), ("HANBEON", &binary)];
    let mut test = command("cargo", "test --locked -p hanbeon --test suite -- --ignored release::");
    run(test.envs(release).env("HANBEON_SOURCE", source))?;
    run(checks::npm_script("record")?.envs(release))
}

/// Measures the page by turns with the last release's, which that commit holds ready built.
pub(crate) fn measure_page() -> anyhow::Result<()> {
    let site = unpack(LAST, "source")?.join("crates/cli/site/");
    let mut measure = checks::npm_script("measure")?;
    run(measure.env("HANBEON", checks::release_binary()?).env("HANBEON_RELEASED_SITE", site))
}

/// The last release's optimised binary: the one that is named, or else one built from its commit.
pub(crate) fn last_binary(named: Option<&Path>) -> anyhow::Result<PathBuf> {
    match named {
        Some(path) => existing(path),
        None => build_binary(&unpack(LAST, "source")?, true),
    }
}

fn existing(path: &Path) -> anyhow::Result<PathBuf> {
    path.canonicalize().with_context(|| format!("cannot open {}", path.display()))
}

fn build_binary(source: &Path, is_optimised: bool) -> anyhow::Result<PathBuf> {
    let target = source.with_file_name("target");
    let (profile, folder) = if is_optimised { ("release", "release") } else { ("dev", "debug") };
    let mut build = command("cargo", &format!("build --locked -p hanbeon --profile {profile}"));
    run(build.env("CARGO_TARGET_DIR", &target).current_dir(source))?;
    Ok(target.join(format!("{folder}/hanbeon{EXE_SUFFIX}")))
}

/// A fresh copy of the commit's files, in a folder of this name.
fn unpack(commit: &str, name: &str) -> anyhow::Result<PathBuf> {
    let is_plain = |symbol: char| symbol.is_ascii_alphanumeric() || ".-".contains(symbol);
    ensure!(
        commit.starts_with(char::is_alphanumeric) && commit.chars().all(is_plain),
        "{commit:?} is no hash or tag of letters, digits, dots and hyphens"
    );
    let archive = command("git", "archive").arg(commit).output().context("cannot start git")?;
    ensure!(
        archive.status.success(),
        "git cannot read {commit}, which takes a clone with its history: {}",
        String::from_utf8_lossy(&archive.stderr).trim()
    );
    let folder = target_folder().join("releases").join(commit).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    tar::Archive::new(&archive.stdout[..]).unpack(&folder)?;
    Ok(folder)
}
