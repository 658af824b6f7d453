//! The committed site: building it, and telling whether it is stale.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use walkdir::WalkDir;

use crate::shell::{command, output, root, run};
use crate::stamp::hash_of_sources;
use crate::tools::{WASM, WASM_CRATES, install_npm_packages, wasm_cargo, wasm_folder};

const SITE: &str = "crates/cli/site";
/// The folder of each page's files, and the name of its style sheet.
pub(crate) const ASSETS: [(&str, &str); 3] = [
    ("crates/web/assets", "style.css"),
    ("crates/studio-page/assets", "studio.css"),
    ("crates/workbench-page/assets", "workbench.css"),
];
pub(crate) const FONTS: &str = "crates/packs/fonts";
pub(crate) const BROWSERS: &str = "xtask/browsers";
/// The npm package's wasm modules, which are built with the site and share its stamp.
pub(crate) const MODULES: &str = "npm/wasm";
const FIRST_MODULE: &str = "hanbeon";
pub(crate) const LATER: &str = "crates/web/later.txt";
const BINDINGS: &str = "run --locked --quiet --package xtask-bindings --";
const STAMP: &str = "sources.sha256";

pub(crate) fn build() -> anyhow::Result<()> {
    let hash = hash_of_sources()?;
    let flags = rustc_flags()?;
    let with_simd = format!("{flags}\x1f-Ctarget-feature=+simd128");
    // In one build, the site would get the features that the npm package asks of serde_json.
    let (of_npm, of_site): (Vec<_>, _) =
        WASM_CRATES.iter().partition(|&&name| name == "javascript");
    for (profile, crates, flags) in [
        ("web", of_site, &flags),
        ("web", of_npm, &flags),
        ("web-fast", vec!["analyst"], &with_simd),
    ] {
        run(wasm_cargo("build", &crates)?
            .args(["--profile", profile])
            .env("CARGO_ENCODED_RUSTFLAGS", flags))?;
    }

    let site = root().join(SITE);
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    for (library, name) in [
        ("web/hanbeon_web", FIRST_MODULE),
        ("web/hanbeon_tutor", "tutor"),
        ("web/hanbeon_reader", "reader"),
        ("web/hanbeon_press", "press"),
        ("web/hanbeon_studio_page", "studio"),
        ("web/hanbeon_workbench_page", "workbench"),
        ("web/hanbeon_analyst", "analyst"),
        ("web-fast/hanbeon_analyst", "analyst_simd"),
    ] {
        run(command("cargo", BINDINGS)
            .arg(wasm_folder().join(format!("{WASM}/{library}.wasm")))
            .arg(&site)
            .arg(name)
            .args((name == FIRST_MODULE).then_some(LATER)))?;
    }
    write_npm_modules()?;
    install_npm_packages()?;
    for part in ["bg", "rest"] {
        optimise(&site.join(format!("{FIRST_MODULE}_{part}.wasm")))?;
    }
    for file in ["print-regular.otf", "print-licence.txt"] {
        fs::copy(root().join(FONTS).join(file), site.join(file))?;
    }
    for (assets, sheet) in ASSETS {
        copy_assets(assets, &site, sheet, &hash[..12])?;
    }
    lower(files_under(&site)?)?;
    write_lessons(&site, &hash[..12])?;
    Ok(fs::write(site.join(STAMP), hash + "\n")?)
}

fn write_npm_modules() -> anyhow::Result<()> {
    fs::create_dir_all(root().join(MODULES))?;
    for name in ["core", "steps", "formats"] {
        run(command("cargo", &format!("{BINDINGS} --plain"))
            .arg(wasm_folder().join(format!("{WASM}/web/npm-{name}.wasm")))
            .arg(format!("{MODULES}/{name}.wasm")))?;
    }
    Ok(())
}

/// Makes a module small, as gzip counts.
fn optimise(module: &Path) -> anyhow::Result<()> {
    let wasm_opt = |flags: &str| {
        run(command("npx", &format!("wasm-opt {flags}")).arg(module).arg("-o").arg(module))
    };
    // Gzip does better on like functions and on runs of zeros than these two passes do. The lowest
    // addresses are the far end of the stack.
    wasm_opt(
        "--skip-pass=merge-similar-functions --skip-pass=memory-packing --low-memory-unused \
        --flatten --rereloop -Oz -Oz",
    )?;
    run(command("cargo", BINDINGS).arg("--order").arg(module))?;
    wasm_opt("--reorder-functions-by-name --strip-debug")
}

/// Minifies the scripts and styles among these, in syntax that the oldest browsers know.
fn lower(files: impl IntoIterator<Item = PathBuf>) -> anyhow::Result<()> {
    install_npm_packages()?;
    let is_code = |file: &PathBuf| file.extension().is_some_and(|end| end == "js" || end == "css");
    run(command("node", &format!("{BROWSERS}/lower.js")).args(files.into_iter().filter(is_code)))
}

/// Leaves the stamp stale, since nothing else is rebuilt.
pub(crate) fn rewrite_lessons() -> anyhow::Result<()> {
    let site = root().join(SITE);
    let stamp = fs::read_to_string(site.join(STAMP))?;
    write_lessons(&site, stamp.get(..12).context("the site has no version")?)
}

/// Also lists them for the service worker.
fn write_lessons(site: &Path, version: &str) -> anyhow::Result<()> {
    let mut names = Vec::new();
    for (name, text) in hanbeon_lessons::files()? {
        let path = site.join(&name);
        fs::create_dir_all(path.parent().context("a file has a folder")?)?;
        fs::write(path, text.replace("__VERSION__", version))?;
        names.push(name);
    }
    lower(names.iter().map(|name| site.join(name)))?;
    Ok(fs::write(site.join("learn/files.txt"), names.join("\n"))?)
}

pub(crate) fn check_fresh() -> anyhow::Result<()> {
    let recorded = fs::read_to_string(root().join(SITE).join(STAMP)).unwrap_or_default();
    ensure!(
        recorded.trim() == hash_of_sources()?,
        "{SITE} and {MODULES} are older than their sources: run `cargo xtask web`"
    );
    Ok(())
}

/// Keeps the builder's folders out of the panic messages in the wasm.
fn rustc_flags() -> anyhow::Result<String> {
    let home = std::env::var_os("CARGO_HOME").map(PathBuf::from);
    let home =
        home.or_else(|| Some(std::env::home_dir()?.join(".cargo"))).context("no home folder")?;
    run(&mut command("cargo", "fetch --locked"))?;
    let mut folders = vec![root().to_owned(), wasm_folder()];
    folders.extend(output(&mut command("rustc", "--print sysroot")).map(PathBuf::from));
    folders.extend(
        fs::read_dir(home.join("registry/src"))
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path()),
    );
    let flags = folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    // Splitting a module takes relocations, and names that tell a generic function's instances apart.
    let for_splitting = ["-Clink-arg=--emit-relocs", "-Csymbol-mangling-version=v0"];
    Ok(Vec::from_iter(flags.chain(for_splitting.map(String::from))).join("\x1f"))
}

/// Joins the style sheets into one, and writes the version wherever a text has `__VERSION__`.
fn copy_assets(assets: &str, site: &Path, sheet: &str, version: &str) -> anyhow::Result<()> {
    let mut styles = Vec::new();
    for path in files_under(&root().join(assets))? {
        let content = match String::from_utf8(fs::read(&path)?) {
            Ok(text) => text.replace("__VERSION__", version).into_bytes(),
            Err(binary) => binary.into_bytes(),
        };
        match path.extension().and_then(|extension| extension.to_str()) {
            Some("css") => styles.extend(content),
            _ => fs::write(site.join(path.file_name().context("a file has a name")?), content)?,
        }
    }
    Ok(fs::write(site.join(sheet), styles)?)
}

/// In the order of their names, without hidden ones.
pub(crate) fn files_under(path: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    let visible =
        entries.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let entries: Vec<_> = visible.collect::<Result<_, _>>()?;
    Ok(entries
        .into_iter()
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| entry.into_path())
        .collect())
}
