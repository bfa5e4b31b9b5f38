//! Reads an export of LLVM's tracker, as `gh issue list --json url,title,body,state` writes it.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use itertools::Itertools;
use regex::Regex;
use serde::Deserialize;

use crate::case::{Command, Reproducer, Tool};
use crate::check::names::{self, pattern};

#[derive(Deserialize)]
pub struct Issue {
    pub url: String,
    #[serde(default)]
    title: String,
    #[serde(default)]
    body: Option<String>,
    #[serde(default)]
    state: String,
}

pub fn read(json: &str) -> Result<Vec<Issue>> {
    serde_json::from_str(json)
        .context("it is no list of issues: write one with `gh issue list --json url,title,body,state`")
}

impl Issue {
    pub fn is_closed(&self) -> bool {
        self.state.eq_ignore_ascii_case("closed")
    }

    fn lines(&self) -> impl Iterator<Item = &str> + Clone {
        [self.title.as_str()].into_iter().chain(self.body.as_deref().unwrap_or_default().lines())
    }

    /// The conditions of its assertions and the words of its fatal errors, as signatures have them.
    pub fn messages(&self) -> Vec<String> {
        static ASSERTION: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"Assertion [`'](.+)[`'] failed|Assertion failed: \((.+)\), function"));
        let mut messages = Vec::new();
        for (before, line) in self.lines().chain([""]).tuple_windows() {
            messages.extend(ASSERTION.captures(before).map(|found| found.extract::<1>().1[0].to_owned()));
            messages.extend(names::fatal_error(before));
            if line.trim_start().starts_with("UNREACHABLE executed") {
                messages.push(names::message(before));
            }
        }
        messages.into_iter().unique().collect()
    }

    /// The functions in its assertions and on its stacks, innermost first.
    pub fn functions(&self) -> Vec<String> {
        static FUNCTION: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"^\s*#\d+ (?:0x[0-9a-f]+ )?(.+)|:\d+: (.*): Assertion "));
        let found = self.lines().filter_map(|line| FUNCTION.captures(line));
        found.map(|found| names::function(found.extract::<1>().1[0])).filter(|name| !name.is_empty()).unique().collect()
    }

    /// Each of its modules with each of its commands.
    pub fn reproducers(&self, tool: Tool) -> Vec<Reproducer> {
        const MOST: usize = 3;
        let body = self.body.as_deref().unwrap_or_default().replace('\r', "");
        let blocks = body.split("```").skip(1).step_by(2).filter_map(|block| Some(block.split_once('\n')?.1));
        let modules = blocks.filter(|block| block.lines().any(|line| line.starts_with("define "))).take(MOST);
        let commands = self.lines().filter_map(|line| command_in(line, tool)).unique().take(MOST).collect_vec();
        let pairs = modules.cartesian_product(commands);
        pairs.map(|(module, command)| Reproducer { command, module: module.into() }).collect()
    }
}

/// It is read as a RUN line is, which refuses what could write or load anything.
fn command_in(line: &str, tool: Tool) -> Option<Command> {
    let start = line
        .match_indices(&format!("{} ", tool.name))
        .map(|(start, _)| start)
        .find(|&start| !line[..start].ends_with(|letter: char| letter.is_alphanumeric() || letter == '-'))?;
    let words = line[start..].split('`').next()?;
    crate::logging::quietly(|| Command::first_in(&format!("{} RUN: {words}", tool.language.comment), tool))
}

#[test]
fn an_issue_gives_its_assertion_its_stack_and_its_reproducer() {
    let body = "Run `build/bin/opt -passes=licm a.ll` on\r\n```llvm\r\ndefine void @f() {\r\n  ret void\r\n}\r\n```\r\n\
                opt: /src/LICM.cpp:12: bool llvm::hoist(Loop *): Assertion `L && \"no loop\"' failed.\n\
                 #9 0x00007f llvm::LICMPass::run(llvm::Loop&) (/bin/opt+0x12)";
    let issue = Issue { url: String::new(), title: "Crash".into(), body: Some(body.into()), state: "OPEN".into() };
    assert_eq!(issue.messages(), ["L && \"no loop\""]);
    assert_eq!(issue.functions(), ["hoist", "LICMPass::run"]);
    let [case] = &issue.reproducers(Tool::OPT)[..] else { panic!("it has one") };
    assert_eq!(case.to_string(), "; RUN: opt -passes=licm -S %s\n\ndefine void @f() {\n  ret void\n}\n");
}
