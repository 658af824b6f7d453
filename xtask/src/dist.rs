//! The release archive: making it, and using it as someone who downloaded it would.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use crate::bundle;
use crate::shell::{command, output, root, target_folder};

/// The texts outside `docs`. They keep their paths, for the manual's links.
const TEXTS: [&str; 10] = [
    "README.md",
    "README.ko.md",
    "CONTRIBUTING.md",
    "LICENSE-MIT",
    "LICENSE-APACHE",
    "crates/lessons/text/playing.md",
    "crates/lessons/text/mathematics.md",
    "crates/lessons/text/techniques/tridagon.md",
    "crates/packs/fonts/print-licence.txt",
    "crates/web/assets/libre-franklin-licence.txt",
];

/// What the binary prints for each file that it makes itself.
const PRINTED: [(&str, &str); 5] = [
    ("man/hanbeon.1", "manual"),
    ("completions/hanbeon.bash", "completions bash"),
    ("completions/_hanbeon", "completions zsh"),
    ("completions/hanbeon.fish", "completions fish"),
    ("completions/_hanbeon.ps1", "completions powershell"),
];

fn name() -> String {
    format!("hanbeon-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"))
}

pub(crate) fn build(binary: &Path, folder: &str) -> anyhow::Result<PathBuf> {
    bundle::check_fresh()?;
    let folder = target_folder().join(folder);
    fs::create_dir_all(&folder)?;
    let (path, unfinished) = (folder.join(name() + ".tar.gz"), folder.join("unfinished"));

    let mut archive =
        tar::Builder::new(GzEncoder::new(File::create(&unfinished)?, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    let inside = |file: &str| Path::new(&name()).join(file);
    archive.append_path_with_name(binary, inside(&format!("hanbeon{EXE_SUFFIX}")))?;
    for file in TEXTS {
        archive.append_path_with_name(root().join(file), inside(file))?;
    }
    archive.append_dir_all(inside("docs"), root().join("docs"))?;
    archive.append_dir_all(inside("site"), root().join("crates/cli/site"))?;
    for (file, args) in PRINTED {
        fs::write(folder.join("printed"), printed(&mut command(binary, args))? + "\n")?;
        archive.append_path_with_name(folder.join("printed"), inside(file))?;
    }
    fs::remove_file(folder.join("printed"))?;
    archive.into_inner()?.finish()?;
    fs::rename(unfinished, &path)?;
    Ok(path)
}

/// Unpacks the archive outside the checkout, and generates, solves and serves with it.
pub(crate) fn check(archive: &Path) -> anyhow::Result<()> {
    let scratch = tempfile::tempdir()?;
    tar::Archive::new(GzDecoder::new(File::open(archive)?)).unpack(scratch.path())?;
    let home = scratch.path().join(name());
    let hanbeon = |args| {
        let mut hanbeon = command(home.join(format!("hanbeon{EXE_SUFFIX}")), args);
        hanbeon.current_dir(scratch.path());
        hanbeon
    };
    for (file, _) in PRINTED {
        ensure!(fs::read_to_string(home.join(file))?.contains("convert"), "{file} lacks a command");
    }

    let puzzle = printed(&mut hanbeon("generate --level hard --number 4711"))?;
    fs::write(scratch.path().join("puzzle.txt"), &puzzle)?;
    let solution = printed(&mut hanbeon("solve puzzle.txt"))?;
    let fills =
        |(given, digit): (char, char)| digit.is_ascii_digit() && [digit, '.'].contains(&given);
    let filled = puzzle.chars().zip(solution.chars()).filter(|&pair| fills(pair)).count();
    ensure!(filled == 81, "{solution} does not solve {puzzle}");

    let mut server =
        hanbeon("play --port 0 --no-open").stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let served =
        server.stdout.take().context("no pipe").and_then(|out| check_site(out, &home.join("site")));
    server.kill()?;
    server.wait()?;
    served.inspect(|()| eprintln!("{} generates, solves and serves", archive.display()))
}

/// The server that prints its address to `out` has every file of the static site.
fn check_site(out: impl Read, site: &Path) -> anyhow::Result<()> {
    let url = BufReader::new(out).lines().next().context("`play` printed no address")??;
    let address = url.trim_start_matches("http://").trim_end_matches('/');
    ensure!(site.join("index.html").is_file(), "the archive has no site");
    for file in walkdir::WalkDir::new(site) {
        let file = file?;
        if file.file_type().is_file() {
            let name = file.path().strip_prefix(site)?.to_string_lossy().replace('\\', "/");
            let (mut stream, mut response) = (TcpStream::connect(address)?, Vec::new());
            write!(stream, "GET /{name} HTTP/1.0\r\nHost: {address}\r\n\r\n")?;
            stream.read_to_end(&mut response)?;
            ensure!(response.ends_with(&fs::read(file.path())?), "`play` does not serve {name}");
        }
    }
    Ok(())
}

fn printed(command: &mut Command) -> anyhow::Result<String> {
    output(command).with_context(|| format!("{command:?} failed"))
}
