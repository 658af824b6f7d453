//! What `-o` does to the file that is there, and to its folder.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, geteuid, kill_process};
use tempfile::TempDir;

use super::INKALA;

const BINARY: &str = env!("CARGO_BIN_EXE_hanbeon");
const EARLIER: &str = "an earlier file";
const NOBODY: u32 = 65534;

/// A folder that anyone may write to, with the file `old.svg`.
fn folder_with(mode: u32) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("old.svg");
    fs::write(&file, EARLIER).unwrap();
    fs::set_permissions(file, Permissions::from_mode(mode)).unwrap();
    fs::set_permissions(&folder, Permissions::from_mode(0o777)).unwrap();
    folder
}

fn assert_untouched(folder: &TempDir) {
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    assert_eq!(text_of(folder, "old.svg"), EARLIER);
}

fn text_of(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

/// The exit status and the messages.
fn write(command: &mut Command, folder: &TempDir, args: &str) -> (i32, String) {
    let output = command.current_dir(folder).args(args.split(' ')).arg(INKALA).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn convert_to(folder: &TempDir, name: &str) -> (i32, String) {
    write(&mut Command::new(BINARY), folder, &format!("convert --to line -o {name}"))
}

/// A `convert` that has begun its file, as its message about a bad line shows, and waits for more.
fn under_way(mut command: Command, folder: &Path) -> Child {
    command.current_dir(folder).args(["convert", "--to", "line", "-o", "old.svg"]);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "{INKALA}\n{}", INKALA.replacen('.', "8", 1)).unwrap();
    let message = BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert!(message.contains("line 2"), "{message}");
    child
}

#[test]
fn an_interrupted_command_leaves_the_folder_as_it_was() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::KILL] {
        let folder = folder_with(0o644);
        let mut child = under_way(Command::new(BINARY), folder.path());
        kill_process(Pid::from_child(&child), signal).unwrap();
        // If the tests were started with this signal ignored, the next one ends the command.
        kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
        let _open_input = child.stdin.take();
        assert!(child.wait().unwrap().signal().is_some());
        assert_untouched(&folder);
    }
}

#[test]
fn nohup_still_protects_a_command() {
    let (folder, mut nohup) = (folder_with(0o644), Command::new("nohup"));
    nohup.arg(BINARY);
    let mut child = under_way(nohup, folder.path());
    kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert!(text_of(&folder, "old.svg").starts_with(INKALA));
}

#[test]
fn a_read_only_file_is_refused() {
    let folder = folder_with(0o444);
    for args in ["convert --to line -o old.svg", "print -o old.svg"] {
        let (code, message) = write(&mut Command::new(BINARY), &folder, args);
        assert!(code == 2 && message.contains("old.svg: the file is read-only"), "{message}");
        assert_untouched(&folder);
    }
    symlink("old.svg", folder.path().join("link")).unwrap();
    assert_eq!((convert_to(&folder, "link").0, &*text_of(&folder, "old.svg")), (2, EARLIER));
}

#[test]
fn a_file_of_another_user_is_refused_or_stays_theirs() {
    let folder = folder_with(0o644);
    let file = folder.path().join("old.svg");
    let stranger = || {
        let mut command = Command::new(BINARY);
        command.uid(NOBODY).gid(NOBODY);
        command
    };
    if !geteuid().is_root() || stranger().arg("--version").output().is_err() {
        let _ = writeln!(std::io::stderr(), "Skipped: the binary cannot be run as another user.");
        return;
    }
    let (code, message) = write(&mut stranger(), &folder, "convert --to line -o old.svg");
    assert!(code == 2 && message.contains("Permission denied"), "{message}");
    assert_untouched(&folder);

    chown(&file, Some(NOBODY), Some(NOBODY)).unwrap();
    assert_eq!(convert_to(&folder, "old.svg").0, 0);
    assert_eq!(file.metadata().map(|new| [new.uid(), new.gid()]).unwrap(), [NOBODY; 2]);
}

#[test]
fn permissions_links_and_devices_stay() {
    let folder = folder_with(0o640);
    let at = |name| folder.path().join(name);
    for (link, target) in [("link", "old.svg"), ("early", "new.txt")] {
        symlink(target, at(link)).unwrap();
        assert_eq!(convert_to(&folder, link), (0, String::new()));
        assert!(at(link).is_symlink() && text_of(&folder, target).starts_with(INKALA));
    }
    assert_eq!(at("old.svg").metadata().unwrap().mode() & 0o777, 0o640);

    symlink("loop", at("loop")).unwrap();
    assert!(convert_to(&folder, "loop").0 == 2 && at("loop").is_symlink());
    assert_eq!(convert_to(&folder, "/dev/null").0, 0);
    assert!(fs::metadata("/dev/null").unwrap().file_type().is_char_device());
}
