//! A command to time.

use std::fs::File;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use super::built;
use super::inputs::Input;

#[derive(Clone)]
pub(crate) struct Program {
    pub(super) name: String,
    words: Vec<String>,
    pub(super) instruction_set: Option<&'static str>,
}

impl FromStr for Program {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, command) = text.split_once('=').ok_or("expected NAME=COMMAND")?;
        let words = shlex::split(command).filter(|words| !words.is_empty());
        let words = words.ok_or("the command is empty, or has an open quote")?;
        Ok(Self { name: name.to_owned(), words, instruction_set: None })
    }
}

impl Program {
    /// The program in `file`, with `args` split at spaces.
    pub(super) fn new(name: &str, file: &Path, args: &str) -> Self {
        let words = [file.display().to_string()].into_iter();
        let words = words.chain(args.split(' ').map(String::from)).collect();
        Self { name: name.to_owned(), words, instruction_set: None }
    }

    /// A program of this build.
    pub(super) fn own(name: &str, file: &str, args: &str) -> Self {
        Self::new(name, &built(file), args)
    }

    /// `hanbeon` on one thread.
    pub(super) fn hanbeon(name: &str, args: &str) -> Self {
        Self::own(name, "hanbeon", &format!("{args} --threads 1"))
    }

    /// A script under Node.js, which is given a folder and the input.
    pub(super) fn node(name: &str, script: &Path, folder: &Path) -> Self {
        let [script, folder] = [script, folder].map(|path| path.display().to_string());
        let words = vec!["node".to_owned(), script, folder, "{in}".to_owned()];
        Self { name: name.to_owned(), words, instruction_set: None }
    }

    /// A script under this Python, with `args` split at spaces.
    pub(super) fn python(name: &str, python: &Path, script: &Path, args: &str) -> Self {
        let mut program = Self::new(name, python, args);
        program.words.insert(1, script.display().to_string());
        program
    }

    pub(super) fn command(&self, input: &Input, output: &Path) -> Command {
        let mut words = self.words.iter().map(|word| {
            word.replace("{in}", &input.file.to_string_lossy())
                .replace("{out}", &output.to_string_lossy())
                .replace("{count}", &input.count.to_string())
        });
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words).envs(self.instruction_set.map(|name| ("HANBEON_SIMD", name)));
        command
    }

    /// How it ended and the time to spare, unless it had to be stopped.
    pub(super) fn run_within(
        &self,
        input: &Input,
        output: &Path,
        limit: Duration,
    ) -> anyhow::Result<Option<(ExitStatus, Duration)>> {
        let (mut command, start) = (self.command(input, output), Instant::now());
        let mut child = command.stdout(File::create(output)?).stderr(Stdio::null()).spawn()?;
        while let Some(left) = limit.checked_sub(start.elapsed()) {
            if let Some(status) = child.try_wait()? {
                return Ok(Some((status, left)));
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        child.kill()?;
        child.wait()?;
        Ok(None)
    }

    /// Seconds from start to exit.
    pub(super) fn time(&self, input: &Input, output: &Path) -> anyhow::Result<f64> {
        let mut command = self.command(input, output);
        let _ = std::fs::remove_file(output);
        let names_its_output = self.words.iter().any(|word| word.contains("{out}"));
        command.stdout(if names_its_output { Stdio::null() } else { File::create(output)?.into() });
        let start = Instant::now();
        let result = command.output().with_context(|| format!("cannot start {}", self.name))?;
        let seconds = start.elapsed().as_secs_f64();
        let complaint = String::from_utf8_lossy(&result.stderr);
        ensure!(result.status.success(), "{} failed ({}): {complaint}", self.name, result.status);
        Ok(seconds)
    }
}
