//! A hash of all that decides what the site does, so that a comment or a doc does not stale it.

use std::fs;

use sha2::{Digest, Sha256};

use crate::bundle::{ASSETS, BROWSERS, FONTS, LATER, files_under};
use crate::shell::root;
use crate::tools::WASM_CRATES;

const BUILD: [&str; 7] = [
    "Cargo.toml",
    "Cargo.lock",
    "crates/javascript/build.rs",
    "xtask/src/bundle.rs",
    "xtask/bindings/src",
    BROWSERS,
    LATER,
];
/// What the crates for wasm build on.
const LIBRARIES: [&str; 10] = [
    "hitting",
    "solver",
    "sudoku",
    "formats",
    "present",
    "api",
    "game",
    "packs",
    "studio",
    "workbench",
];

pub(crate) fn hash_of_sources() -> anyhow::Result<String> {
    let crates = LIBRARIES
        .iter()
        .chain(WASM_CRATES)
        .flat_map(|name| ["Cargo.toml", "src"].map(|part| format!("crates/{name}/{part}")));
    // The lessons count as they come out, since they read parts of the manual.
    let mut files = Vec::from_iter(
        hanbeon_lessons::files()?.into_iter().map(|(name, text)| (name, text.into_bytes())),
    );
    for source in BUILD
        .into_iter()
        .chain(ASSETS.map(|(folder, _)| folder))
        .chain([FONTS])
        .map(String::from)
        .chain(crates)
    {
        for path in files_under(&root().join(source))? {
            let name = path.strip_prefix(root())?.to_string_lossy().replace('\\', "/");
            files.push((name, fs::read(&path)?));
        }
    }
    let mut hash = Sha256::new();
    for (name, content) in files {
        let content = match String::from_utf8(content) {
            Ok(text) => without_comments(&name, &text).into_bytes(),
            Err(binary) => binary.into_bytes(),
        };
        hash.update(format!("{name} {}\n", content.len()));
        hash.update(content);
    }
    Ok(format!("{:x}", hash.finalize()))
}

/// Drops only the comments that have their lines to themselves, which takes no parser.
fn without_comments(name: &str, text: &str) -> String {
    let opener = match name.rsplit('.').next() {
        Some("rs" | "js" | "css") => "//",
        Some("toml" | "txt") => "#",
        _ => return text.to_owned(),
    };
    let mut is_in_block = false;
    let is_code = |line: &&str| {
        let line = line.trim();
        if is_in_block || line.starts_with("/*") {
            let after = line.split_once("*/").map(|(_, after)| after);
            is_in_block = after.is_none();
            return after.is_some_and(|after| !after.is_empty());
        }
        !line.is_empty() && !line.starts_with(opener)
    };
    text.split_inclusive('\n').filter(is_code).collect()
}

#[cfg(test)]
mod tests {
    use super::without_comments;

    #[test]
    fn comments_count_for_nothing_and_all_else_counts() {
        let code = "#[test]\n/** @type {T} */ (x);\n* { a: url(//b) }\n";
        let commented = format!("//! Doc\n\n/**\n * Why\n */\n{code}  /* Note */\n");
        assert_eq!(without_comments("a.js", &commented), code);
        assert_eq!(without_comments("Cargo.toml", "# Why\na = 1\n"), "a = 1\n");
        assert_eq!(without_comments("a.html", &commented), commented);
    }
}
