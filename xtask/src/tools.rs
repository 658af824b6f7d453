//! Finds or installs what the checks need beyond plain Rust.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Context;

use crate::shell::{command, output, root, run, target_folder};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";
pub(crate) const WASM_CRATES: &[&str] = &[
    "dom",
    "web",
    "tutor",
    "reader",
    "press",
    "studio-page",
    "analyst",
    "workbench-page",
    "javascript",
];

/// conda-forge has no wasm build of 1.95.
const CONDA_RUST: &str = "1.96.0";

/// It has to know the format of the active toolchain's rustdoc.
const SEMVER_CHECKS: &str = "0.51.0";

/// `cargo <subcommand>` for these crates on a toolchain that has the wasm target: the active one,
/// else one from conda-forge, else the active one after `rustup target add`.
pub(crate) fn wasm_cargo(subcommand: &str, crates: &[&str]) -> anyhow::Result<Command> {
    let mut cargo = command("cargo", "");
    let libraries =
        output(&mut command("rustc", &format!("--print target-libdir --target {WASM}")));
    if !libraries.is_some_and(|folder| Path::new(&folder).is_dir()) {
        if which::which("micromamba").is_ok() {
            cargo = conda_cargo()?;
        } else {
            run(&mut command("rustup", &format!("target add {WASM}")))?;
        }
    }
    cargo.args([subcommand, "--locked", "--target", WASM]);
    cargo.args(crates.iter().map(|name| format!("--package=hanbeon-{name}")));
    // Two toolchains in one folder would rebuild each other's work.
    cargo.env("CARGO_TARGET_DIR", wasm_folder());
    Ok(cargo)
}

pub(crate) fn wasm_folder() -> PathBuf {
    target_folder().join("wasm")
}

fn conda_cargo() -> anyhow::Result<Command> {
    let prefix = target_folder().join("wasm-toolchain");
    if !prefix.join("lib/rustlib").join(WASM).is_dir() {
        let packages = format!("rust={CONDA_RUST} rust-std-{WASM}={CONDA_RUST}");
        install_conda_packages(&packages, &prefix)?;
    }
    let bin = prefix.join("bin");
    let mut cargo = command(bin.join("cargo"), "");
    // Cargo looks for `cargo-clippy` in its home, where rustup's is, unless PATH lists that later.
    cargo.env("PATH", path_with(&bin)?).env_remove("RUSTUP_TOOLCHAIN").env_remove("CARGO");
    Ok(cargo)
}

pub(crate) fn semver_checks() -> anyhow::Result<PathBuf> {
    let prefix = target_folder().join(format!("semver-checks-{SEMVER_CHECKS}"));
    let program = prefix.join(format!("bin/cargo-semver-checks{}", std::env::consts::EXE_SUFFIX));
    if !program.is_file() {
        // Optimising it takes far longer than it saves on six small crates.
        let flags = r#"--debug --config profile.dev.package."*".opt-level=0
            --config profile.dev.debug=false --config profile.dev.incremental=false"#;
        let install =
            format!("install --locked cargo-semver-checks@{SEMVER_CHECKS} {flags} --root");
        run(command("cargo", &install).arg(prefix))?;
    }
    Ok(program)
}

pub(crate) fn install_npm_packages() -> anyhow::Result<()> {
    which::which("npm").context("the browser tests need Node.js 20 or later, with npm")?;
    let modified = |file: &str| root().join(file).metadata().and_then(|data| data.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        run(&mut command("npm", "ci --no-audit --no-fund"))?;
    }
    Ok(())
}

/// Chromium from `CHROMIUM` or PATH, else from the system's packages. `None` means that Playwright
/// has installed its own.
pub(crate) fn chromium() -> anyhow::Result<Option<PathBuf>> {
    let find = || {
        let names = ["chromium", "chromium-browser", "google-chrome"];
        let on_path = || names.iter().find_map(|name| which::which(name).ok());
        std::env::var_os("CHROMIUM").map(PathBuf::from).or_else(on_path)
    };
    if find().is_none() {
        install_debian_packages(&["chromium", "chromium-headless-shell", "fonts-noto-cjk"])?;
    }
    if find().is_none() {
        run(&mut command("npx", "playwright install chromium"))?;
    }
    Ok(find())
}

/// Does nothing without apt, or for a user who may not install.
pub(crate) fn install_debian_packages(packages: &[&str]) -> anyhow::Result<()> {
    let is_root = || output(&mut command("id", "-u")).is_some_and(|id| id == "0");
    if !packages.is_empty() && which::which("apt-get").is_ok() && is_root() {
        run(&mut command("apt-get", "update -qq"))?;
        let mut install = command("apt-get", "install -qqy --no-install-recommends");
        run(install.args(packages).env("DEBIAN_FRONTEND", "noninteractive"))?;
    }
    Ok(())
}

pub(crate) fn install_conda_packages(packages: &str, prefix: &Path) -> anyhow::Result<()> {
    run(command("micromamba", &format!("create -qy -c conda-forge {packages} -p")).arg(prefix))
}

/// PATH, with this folder first.
pub(crate) fn path_with(folder: &Path) -> anyhow::Result<OsString> {
    let inherited = std::env::var_os("PATH").unwrap_or_default();
    let folders = [folder.to_owned()].into_iter().chain(std::env::split_paths(&inherited));
    Ok(std::env::join_paths(folders)?)
}
