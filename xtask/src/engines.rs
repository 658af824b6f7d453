//! The game in Firefox and WebKit, which run with no network but loopback.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::shell::{command, output, run, target_folder};
use crate::tools;

const GECKODRIVER: &str = "0.37.1";

/// Programs, and the Debian packages that have them.
const DEBIAN: [(&str, &str); 5] = [
    ("firefox-esr", "firefox-esr"),
    ("WebKitWebDriver", "webkit2gtk-driver"),
    ("xvfb-run", "xvfb"),
    ("xauth", "xauth"),
    ("ip", "iproute2"),
];

/// The tests themselves say what they skip for want of a browser or of the namespace.
pub(crate) fn play(binary: &Path, package: &Path) -> anyhow::Result<()> {
    tools::install_npm_packages()?;
    let geckodriver = install();
    let mut npm = with_loopback_only("npm").unwrap_or_else(|| command("npm", ""));
    npm.args(["run", "--silent", "engines"]).env("HANBEON", std::path::absolute(binary)?);
    run(npm
        .env("HANBEON_PACKAGE", package)
        .env("PATH", tools::path_with(&geckodriver.join("bin"))?))
}

/// Installs what is missing, and gives geckodriver's folder.
pub(crate) fn install() -> PathBuf {
    let geckodriver = target_folder().join(format!("geckodriver-{GECKODRIVER}"));
    if cfg!(target_os = "linux") {
        for error in [install_browsers(), install_geckodriver(&geckodriver)]
            .into_iter()
            .filter_map(Result::err)
        {
            eprintln!("Not installed: {error:#}");
        }
    }
    geckodriver
}

fn install_browsers() -> anyhow::Result<()> {
    let missing = DEBIAN.iter().filter(|(program, _)| which::which(program).is_err());
    tools::install_debian_packages(&missing.map(|&(_, package)| package).collect::<Vec<_>>())
}

fn install_geckodriver(prefix: &Path) -> anyhow::Result<()> {
    if which::which("geckodriver").is_ok() || prefix.join("bin/geckodriver").is_file() {
        return Ok(());
    }
    tools::install_conda_packages(&format!("geckodriver={GECKODRIVER}"), prefix)
}

/// The program in a new network namespace, if the system allows one.
fn with_loopback_only(program: &str) -> Option<Command> {
    let unshare = |flags, program| {
        let mut unshare = command("unshare", flags);
        unshare.args(["sh", "-c", r#"ip link set lo up && exec "$0" "$@""#, program]);
        unshare.env("HANBEON_LOOPBACK_ONLY", "1");
        unshare
    };
    // Any user but root needs a user namespace around it.
    let mut ways = ["--net", "--net --map-root-user"].into_iter();
    let flags = ways.find(|flags| output(&mut unshare(flags, "true")).is_some())?;
    Some(unshare(flags, program))
}
