//! The npm package: packing it, and using it as someone who installed it would.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use tempfile::TempDir;

use crate::bundle::{FONTS, MODULES, files_under};
use crate::shell::{command, root, run, target_folder};
use crate::tools::install_npm_packages;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Lays the package out in `target/npm`, and packs that into a folder of `target`.
pub(crate) fn pack(folder: &str) -> anyhow::Result<PathBuf> {
    let manifest: serde_json::Value =
        serde_json::from_slice(&fs::read(root().join("npm/package.json"))?)?;
    ensure!(manifest["version"] == VERSION, "npm/package.json needs the version {VERSION}");

    let (package, folder) = (target_folder().join("npm"), target_folder().join(folder));
    if package.exists() {
        fs::remove_dir_all(&package)?;
    }
    install_npm_packages()?;
    run(command("npx", "tsc --project npm --outDir").arg(&package))?;
    let texts = ["npm/package.json", "npm/README.md", "LICENSE-MIT", "LICENSE-APACHE"];
    copy(texts.map(|file| root().join(file)), &package)?;
    copy(files_under(&root().join(MODULES))?, &package.join("wasm"))?;
    run(command("node", "npm/frame/bundle.js").arg(package.join("game")))?;
    let font = ["print-regular.otf", "print-licence.txt"];
    copy(font.map(|file| root().join(FONTS).join(file)), &package.join("fonts"))?;

    fs::create_dir_all(&folder)?;
    run(command("npm", "pack --silent --pack-destination").arg(&folder).current_dir(package))?;
    Ok(folder.join(format!("hanbeon-{VERSION}.tgz")))
}

fn copy(files: impl IntoIterator<Item = PathBuf>, folder: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(folder)?;
    for file in files {
        fs::copy(&file, folder.join(file.file_name().context("a file has a name")?))
            .with_context(|| format!("cannot copy {}", file.display()))?;
    }
    Ok(())
}

/// A project outside the checkout that depends on the package. Dropping it removes it.
pub(crate) struct Project(TempDir);

impl Project {
    pub(crate) fn install(tarball: &Path) -> anyhow::Result<Self> {
        let project = tempfile::tempdir()?;
        fs::write(project.path().join("package.json"), r#"{"private": true, "type": "module"}"#)?;
        let mut install = command("npm", "install --silent --offline --no-audit --no-fund");
        run(install.arg(tarball).current_dir(&project))?;
        Ok(Self(project))
    }

    /// Runs `npm/test` in it, and compiles the TypeScript there against the package's types.
    pub(crate) fn check(&self, binary: &Path) -> anyhow::Result<()> {
        copy(files_under(&root().join("npm/test"))?, self.0.path())?;
        let mut tests = command("node", "--test --test-reporter=spec");
        run(tests.env("HANBEON", binary).env("HANBEON_SOURCE", root()).current_dir(&self.0))?;
        for resolution in ["nodenext --module nodenext", "bundler --module preserve"] {
            let flags = format!(
                "--strict --noEmit --target es2022 --lib es2022 --moduleResolution {resolution}"
            );
            let mut tsc = command("node", "");
            tsc.arg(root().join("node_modules/typescript/bin/tsc")).args(flags.split(' '));
            run(tsc.arg("types.ts").current_dir(&self.0))?;
        }
        Ok(())
    }

    /// The installed package's folder.
    pub(crate) fn package(&self) -> PathBuf {
        self.0.path().join("node_modules/hanbeon")
    }
}
