//! An outside program, which reads a line and answers with a line.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};

const LONGEST_ANSWER: u64 = 64 * 1024;
/// How long a program may take to finish once its input has ended.
const GRACE: Duration = Duration::from_millis(500);

/// A command, and those of its processes that are between two rounds.
#[derive(Debug)]
pub(super) struct Program {
    path: String,
    arguments: Vec<String>,
    resting: Mutex<Vec<Process>>,
}

impl FromStr for Program {
    type Err = &'static str;

    fn from_str(command: &str) -> Result<Program, Self::Err> {
        let mut words = shlex::split(command).ok_or("the command has an open quote")?.into_iter();
        let path = words.next().ok_or("exec: needs a command, as in \"exec:python3 bot.py\"")?;
        Ok(Program { path, arguments: words.collect(), resting: Mutex::default() })
    }
}

impl Program {
    /// A process for one seat of one round, so that it may remember things from move to move.
    pub(super) fn acquire(&self) -> anyhow::Result<Process> {
        let rested = self.resting.lock().unwrap_or_else(PoisonError::into_inner).pop();
        rested.map_or_else(|| self.start().with_context(|| format!("cannot run {}", self.path)), Ok)
    }

    pub(super) fn release(&self, process: Process) {
        self.resting.lock().unwrap_or_else(PoisonError::into_inner).push(process);
    }

    fn start(&self) -> io::Result<Process> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((questions, asked), (answered, answers)) = (channel(), channel());
        // A pipe has no timeout, so the waiting is left to a thread that can be abandoned.
        thread::spawn(move || converse(input, output, asked, answered));
        Ok(Process { child, questions: Some(questions), answers })
    }
}

fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    questions: Receiver<String>,
    answers: Sender<Vec<u8>>,
) -> Option<()> {
    let mut output = BufReader::new(output);
    for question in questions {
        input.write_all((question + "\n").as_bytes()).ok()?;
        let mut answer = Vec::new();
        let read = output.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut answer);
        read.ok().filter(|&length| length > 0)?;
        answers.send(answer).ok()?;
    }
    Some(())
}

#[derive(Debug)]
pub(super) struct Process {
    child: Child,
    /// Dropping it closes the program's input.
    questions: Option<Sender<String>>,
    answers: Receiver<Vec<u8>>,
}

impl Process {
    pub(super) fn ask(&mut self, question: String, timeout: Duration) -> anyhow::Result<String> {
        // If the thread has ended, the wait below says so.
        let _ = self.questions.as_ref().map(|questions| questions.send(question));
        match self.answers.recv_timeout(timeout) {
            Ok(answer) => Ok(String::from_utf8_lossy(&answer).trim().to_owned()),
            Err(RecvTimeoutError::Timeout) => bail!(
                "no answer in {timeout:?}: end each line and flush it, or raise --move-seconds"
            ),
            Err(RecvTimeoutError::Disconnected) => {
                bail!("it stopped without an answer ({})", self.stop()?)
            }
        }
    }

    fn stop(&mut self) -> io::Result<ExitStatus> {
        self.questions = None;
        let deadline = Instant::now() + GRACE;
        while self.child.try_wait()?.is_none() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(2));
        }
        self.child.kill()?;
        self.child.wait()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}
