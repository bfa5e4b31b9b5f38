//! The messages between us, the server and its workers.

use std::borrow::Cow;
use std::io::{self, Read, Write};
use std::ops::Range;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::exec::breakpoints::Region;
use crate::exec::{Cause, Invocation, Limits, Rejection};

/// Set in a process that is to be the server. Its first message is a [`Setup`].
pub const SERVER_VARIABLE: &str = "OPTFUZZ_SERVE";

/// What the server loads.
#[derive(Serialize, Deserialize)]
pub struct Setup {
    /// LLVM's libraries, then the plugins.
    pub images: Vec<ImageSetup>,
    pub plugins: usize,
    /// The mangled name of `cl::ParseCommandLineOptions`.
    pub parse_options: String,
}

#[derive(Serialize, Deserialize)]
pub struct ImageSetup {
    pub path: PathBuf,
    pub size: usize,
    pub counters: Range<usize>,
}

/// A place in the code: the index of a library, and an address in its file.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Frame {
    pub image: u16,
    pub address: u32,
}

/// The byte that asks the server for a worker. It carries the worker's socket, then its [`Files`].
/// The worker's first message is the number of its process group.
pub const FORK: u8 = b'F';
/// The byte that comes before a [`Run`] for the server itself.
pub const WARM_UP: u8 = b'W';
/// The byte that has the server move LLVM to huge pages.
pub const USE_HUGE_PAGES: u8 = b'H';

/// The files in memory that a worker writes and we read.
pub struct Files {
    /// Standard output and error.
    pub log: std::fs::File,
    /// The C library's `stderr`, where a failed assertion goes. It would overtake the buffered log.
    pub assertion: std::fs::File,
    /// One bit for each coverage counter.
    pub edges: std::fs::File,
    /// LLVM's code with breakpoints in it, or nothing.
    pub code: std::fs::File,
}

/// The server's first message: LLVM's version, or why it didn't load.
pub type Greeting = Result<String, String>;

#[derive(Serialize, Deserialize)]
pub enum Request<'a> {
    Run(#[serde(borrow)] Run<'a>),
    /// Run the code with breakpoints from now on.
    Plant(Vec<Region>),
    /// Print what `opt -print-passes` does.
    ListPasses,
    /// Print what `opt -help-list-hidden` does, which ends the worker.
    ListFlags,
    /// These two are answered in the reply.
    ListIntrinsics,
    MissingLayout(&'a str),
}

#[derive(Serialize, Deserialize)]
pub struct Run<'a> {
    #[serde(with = "serde_bytes")]
    pub ir: &'a [u8],
    pub pipeline: String,
    /// With a level, the back end runs in place of the pipeline.
    pub codegen_level: Option<u8>,
    pub flags: Cow<'a, [String]>,
    pub limits: Limits,
    pub print: bool,
    pub coverage: bool,
}

impl<'a> From<&Invocation<'a>> for Run<'a> {
    fn from(invocation: &Invocation<'a>) -> Run<'a> {
        let Invocation { ir, command, limits, print, coverage, .. } = *invocation;
        Run {
            ir,
            pipeline: command.pipeline.to_string(),
            codegen_level: command.pipeline.codegen_level().filter(|_| command.generates_code()),
            flags: Cow::Borrowed(&command.flags),
            limits,
            print,
            coverage,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub enum Reply<'a> {
    Finished(String),
    Rejected(Rejection),
    /// The verifier's complaint about what the pipeline left.
    BrokenIr(String),
    /// Sent from a worker's signal handler.
    Died {
        cause: Cause,
        /// Whether the input had been read and verified by then.
        optimizing: bool,
        stack: Cow<'a, [Frame]>,
        /// Whether the worker takes further requests all the same.
        resumes: bool,
    },
}

/// Each message starts with its length.
const HEADER: usize = size_of::<u64>();

pub fn send(mut to: impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut frame = postcard::to_extend(message, vec![0; HEADER]).map_err(io::Error::other)?;
    let length = (frame.len() - HEADER) as u64;
    frame[..HEADER].copy_from_slice(&length.to_le_bytes());
    to.write_all(&frame)
}

/// Frames a message without allocating, for use in a signal handler.
pub fn frame<'a>(message: &impl Serialize, buffer: &'a mut [u8]) -> &'a [u8] {
    let length = postcard::to_slice(message, &mut buffer[HEADER..]).map_or(0, |body| body.len());
    buffer[..HEADER].copy_from_slice(&(length as u64).to_le_bytes());
    &buffer[..HEADER + length]
}

pub fn receive<'a, T: Deserialize<'a>>(mut from: impl Read, buffer: &'a mut Vec<u8>) -> io::Result<T> {
    let mut header = [0; HEADER];
    from.read_exact(&mut header)?;
    buffer.resize(u64::from_le_bytes(header) as usize, 0);
    from.read_exact(buffer)?;
    postcard::from_bytes(buffer).map_err(io::Error::other)
}
