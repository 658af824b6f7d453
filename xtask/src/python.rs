//! The Python package: its wheel, and its checks, which cover the project's scripts too.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Context;
use tempfile::TempDir;

use crate::shell::{command, output, root, run, target_folder};

/// The versions of everything that is installed here.
const PINS: &str = "crates/python/constraints.txt";
const SCRIPTS: &str = "crates/packs/fonts crates/web/fonts xtask/src/bench";
const NEEDS: &str = "python3 3.11 or later, with venv";

/// A virtual environment outside the checkout.
pub(crate) struct Environment(TempDir);

impl Environment {
    pub(crate) fn new() -> anyhow::Result<Self> {
        let folder = tempfile::tempdir()?;
        let is_recent = "import sys; sys.exit(sys.version_info < (3, 11))";
        output(command("python3", "-c").arg(is_recent))
            .and_then(|_| output(command("python3", "-m venv").arg(folder.path().join("venv"))))
            .with_context(|| format!("this needs {NEEDS}"))?;
        Ok(Self(folder))
    }

    pub(crate) fn program(&self, name: &str) -> PathBuf {
        self.0.path().join(if cfg!(windows) { "venv/Scripts" } else { "venv/bin" }).join(name)
    }

    fn module(&self, args: &str) -> Command {
        let mut python = command(self.program("python"), &format!("-m {args}"));
        python.env("PYTHONDONTWRITEBYTECODE", "1");
        python
    }

    /// `pip install`, in the pinned versions.
    pub(crate) fn install(&self, packages: &str) -> Command {
        let mut pip = self.module("pip install --quiet --disable-pip-version-check --no-compile");
        pip.args(packages.split_whitespace()).arg("--constraint").arg(root().join(PINS));
        pip
    }
}

/// Builds the optimised wheel.
pub(crate) fn wheel(folder: &str) -> anyhow::Result<PathBuf> {
    let (python, folder) = (Environment::new()?, target_folder().join(folder));
    let made = python.0.path().join("wheels");
    run(&mut python.install("maturin"))?;
    run(command(python.program("maturin"), "build --release --out").arg(&made))?;
    let wheel = fs::read_dir(made)?.next().context("maturin made no wheel")??;
    fs::create_dir_all(&folder)?;
    fs::copy(wheel.path(), folder.join(wheel.file_name()))?;
    Ok(folder.join(wheel.file_name()))
}

/// They are skipped where there is no Python.
pub(crate) struct Checks(Option<Environment>);

impl Checks {
    pub(crate) fn prepare() -> Self {
        let skip = |_: &_| eprintln!("Skipped the checks of all Python code: they need {NEEDS}.");
        Self(Environment::new().inspect_err(skip).ok())
    }

    pub(crate) fn lint_and_install(&self) -> anyhow::Result<()> {
        let Some(python) = &self.0 else { return Ok(()) };
        run(&mut python.install("maturin mypy numpy pandas pytest ruff"))?;
        run(&mut python.module(&format!("ruff check --no-cache crates/python {SCRIPTS}")))?;
        run(&mut python.module(&format!("ruff format --check --no-cache crates/python {SCRIPTS}")))?;
        let mut mypy = python.module(&format!("mypy crates/python/hanbeon {SCRIPTS} --cache-dir"));
        run(mypy.arg(target_folder().join("python/mypy")))?;
        install_from_git(python)
    }

    /// Tests the installed package, and compares it with this command line.
    pub(crate) fn test(&self, binary: &Path) -> anyhow::Result<()> {
        let Some(python) = &self.0 else { return Ok(()) };
        let outside = python.0.path();
        run(python.module("mypy.stubtest hanbeon").current_dir(outside))?;
        let mut pytest = python.module("pytest --quiet -ra -p no:cacheprovider");
        run(pytest
            .arg(root().join("crates/python/tests"))
            .current_dir(outside)
            .env("HANBEON", binary))
    }
}

/// pip clones the sources, builds the wheel and installs that. Nothing is optimised, which would take
/// minutes more.
fn install_from_git(python: &Environment) -> anyhow::Result<()> {
    let source = match commit_working_tree(&python.0.path().join("repository")) {
        Some(url) => url,
        None => {
            eprintln!("Skipped installing the Python package from git: this is no git checkout.");
            root().display().to_string()
        }
    };
    let unoptimised = ["hitting", "solver", "sudoku"]
        .map(|name| format!(" --config profile.dev.package.hanbeon-{name}.opt-level=0"));
    // Without isolation, the build takes the pinned maturin.
    let mut pip = python.install("--no-build-isolation");
    let mut folders = vec![python.program("")];
    folders.extend(std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()));
    pip.env("PATH", std::env::join_paths(folders)?);
    pip.env("MATURIN_PEP517_ARGS", format!("--profile dev{}", unoptimised.concat()));
    run(pip.arg(source).env("CARGO_TARGET_DIR", target_folder().join("python/build")))
}

/// Makes a repository of the files as they are now, committed or not, and gives pip's URL for it.
fn commit_working_tree(folder: &Path) -> Option<String> {
    output(&mut command("git", "ls-files --error-unmatch pyproject.toml"))?;
    output(command("git", "init --quiet --bare").arg(folder))?;
    let git = |args| {
        let mut git = command("git", "-c user.name=test -c user.email=test@example.org");
        git.args(["-c", "commit.gpgsign=false", "-c", "core.compression=0"]);
        output(git.args(str::split(args, ' ')).env("GIT_DIR", folder).env("GIT_WORK_TREE", root()))
    };
    git("add --all")?;
    git("commit --quiet --no-verify --message snapshot")?;
    let path = folder.to_str()?.replace('\\', "/").replace(' ', "%20");
    Some(format!("git+file:///{}", path.trim_start_matches('/')))
}
