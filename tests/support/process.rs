//! The shipped binary, as a process that can be signalled and killed.

use std::{
    fs,
    path::PathBuf,
    process::{ExitStatus, Stdio},
    time::Duration,
};

use tokio::{
    io::AsyncWriteExt,
    process::{Child, Command},
};

pub struct Process {
    child: Child,
    log: PathBuf,
}

impl Process {
    /// `AZIGO_TEST_BINARY` names another copy.
    pub fn binary() -> String {
        let built = option_env!("CARGO_BIN_EXE_azigo").map(String::from);
        std::env::var("AZIGO_TEST_BINARY")
            .ok()
            .or(built)
            .expect("only tests and benchmarks can run the binary")
    }

    /// The binary, with none of the caller's settings.
    pub fn command() -> Command {
        Process::command_for(&Process::binary())
    }

    pub fn command_for(binary: &str) -> Command {
        let mut command = Command::new(binary);
        command.env_clear().stdin(Stdio::null()).kill_on_drop(true);
        command
    }

    /// Runs to the end: standard output if it succeeds, and standard error if not.
    pub async fn finish(command: &mut Command, input: &str) -> Result<String, String> {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).await.unwrap();
        let output = child.wait_with_output().await.unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    pub fn start(mut command: Command, log: PathBuf) -> Process {
        let file = fs::File::create(&log).unwrap();
        Process {
            child: command.stdout(file.try_clone().unwrap()).stderr(file).spawn().unwrap(),
            log,
        }
    }

    pub fn id(&self) -> u32 {
        self.child.id().unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// Waits for a line with these words in the log, and returns it.
    pub async fn logs(&self, words: &str) -> String {
        for _ in 0..3000 {
            if let Some(line) = self.log().lines().find(|line| line.contains(words)) {
                return line.into();
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        panic!("{words:?} never came in:\n{}", self.log());
    }

    /// `kill -9`.
    pub async fn kill(&mut self) {
        self.child.kill().await.unwrap();
    }

    pub async fn terminate(&self) {
        self.signal("TERM").await;
    }

    pub async fn signal(&self, name: &str) {
        let signal = format!("kill -{name} {}", self.id());
        assert!(Command::new("sh").args(["-c", &signal]).status().await.unwrap().success());
    }

    pub async fn exit(&mut self) -> ExitStatus {
        tokio::time::timeout(Duration::from_secs(30), self.child.wait())
            .await
            .expect("the bot should exit")
            .unwrap()
    }
}
