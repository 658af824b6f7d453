//! The npm package: packing it, and using it as someone who installed it would.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use tempfile::TempDir;

use crate::bundle::files_under;
use crate::shell::{command, root, run, target_folder};
use crate::tools::install_npm_packages;

/// The committed wasm modules.
pub(crate) const MODULES: &str = "npm/wasm";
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
    copy(files_under(&root().join(MODULES)).unwrap_or_default(), &package.join("wasm"))?;
    run(command("node", "npm/frame/bundle.js").arg(package.join("game")))?;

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

    /// The installed package's folder.
    pub(crate) fn package(&self) -> PathBuf {
        self.0.path().join("node_modules/hanbeon")
    }
}
