//! Finds the tools' commands in a file's comments. They are parsed, and never given to a shell.

use anyhow::{Context, Result, ensure};
use itertools::{Either, Itertools};

use super::command::Command;
use super::tool::Tool;

/// The commands of the RUN lines, or else of plain comments such as `; bin/opt -passes=gvn test.ll`.
/// They are those of the built-in tools, and of the tool `in_use`. Only `llc` gets those of `llc`, and it gets no other.
pub fn commands_in(text: &str, in_use: Tool) -> impl Iterator<Item = Result<Command>> {
    // The iterators are lazy: a hunt asks only for each case's first command, and should not scan the rest.
    let mut of_run_lines = run_lines(text).map(move |line| commands_of(&line, in_use)).flatten_ok().peekable();
    if of_run_lines.peek().is_some() {
        return Either::Left(of_run_lines);
    }
    let plain = comments(text).filter(move |comment| is_command(comment, in_use));
    Either::Right(plain.map(move |comment| commands_of(&comment.replace('`', ""), in_use)).flatten_ok())
}

impl Tool {
    /// The one that a file's comments have a command for. Many tests of `opt` have lines for `llc` too, so that is last.
    pub fn of_commands_in(text: &str) -> Option<Tool> {
        if commands_in(text, Tool::OPT).next().is_none() && commands_in(text, Tool::LLC).next().is_some() {
            return Some(Tool::LLC);
        }
        commands_in(text, Tool::OPT).flatten().next().map(|command| command.tool)
    }
}

impl Command {
    /// That of a case's first RUN line.
    pub fn first_in(text: &str, in_use: Tool) -> Option<Command> {
        commands_in(text, in_use).next()?.ok()
    }
}

fn comments(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter_map(|line| {
        if line.starts_with(';') {
            Some(line.trim_start_matches(';').trim_start())
        } else if line.starts_with("//") {
            Some(line.trim_start_matches('/').trim_start())
        } else {
            None
        }
    })
}

/// Each RUN line, joined with its continuations.
fn run_lines(text: &str) -> impl Iterator<Item = String> {
    let mut parts = comments(text).filter_map(|comment| comment.strip_prefix("RUN:"));
    std::iter::from_fn(move || {
        let mut line = parts.next()?.to_owned();
        while line.ends_with('\\') {
            line.pop();
            line.push_str(parts.next().unwrap_or_default());
        }
        Some(line)
    })
}

/// Prose mentions `opt` too, so a plain comment counts only if it names passes, or gives `llc` a flag.
fn is_command(comment: &str, in_use: Tool) -> bool {
    if in_use == Tool::LLC {
        return comment.split_once("llc").is_some_and(|(_, rest)| rest.contains(" -"));
    }
    ["-passes", " -p ", " -p=", " -O", "ir-opt -", "-pass-pipeline"].iter().any(|sign| comment.contains(sign))
}

/// The commands that a line of shell runs on the file. `opt … | opt …` becomes one pipeline.
fn commands_of(line: &str, in_use: Tool) -> Result<Vec<Command>> {
    let line = line.replace(['‘', '’'], "'").replace(['“', '”'], "\"").replace(" –", " -").replace(" —", " --");
    let mut commands = Vec::<Command>::new();
    let mut follows_optimizer = false;
    for stage in stages(&line).filter(|stage| stage.contains("opt") || stage.contains(in_use.name)) {
        let words = shlex::split(stage).with_context(|| format!("a quote is left open in `{}`", stage.trim()))?;
        let tool_of = |word: &str| if in_use.is_started_by(word) { Some(in_use) } else { Tool::named(word) };
        let Some((program, tool)) = words.iter().enumerate().find_map(|(at, word)| Some((at, tool_of(word)?))) else {
            continue;
        };
        if (tool == Tool::LLC) != (in_use == Tool::LLC) {
            follows_optimizer |= tool == Tool::OPT;
            continue;
        }
        let command = Command::parse(tool, &without_redirections(&words[program + 1..]));
        let reads_the_file = words.iter().any(|word| word.trim_start_matches('<') == "%s");
        ensure!(reads_the_file || !follows_optimizer, "llc reads the output of opt here: save that as a file first");
        if commands.is_empty() || (command.is_ok() && reads_the_file) {
            commands.push(command?);
            continue;
        }
        // This stage reads the output of the one before. If it has no passes, as in `opt -S`, it only prints.
        if let Some(whole) = commands.last_mut()
            && let Ok(mut next) = command
            && next.tool == whole.tool
            && !next.generates_code()
        {
            whole.pipeline.steps.extend(next.pipeline.steps);
            next.flags.retain(|flag| !whole.flags.contains(flag));
            whole.flags.extend(next.flags);
        }
    }
    for flag in commands.iter().flat_map(|command| &command.flags) {
        ensure!(!flag.contains('%'), "`{flag}` needs a substitution that only lit can make: give the flags after `--`");
    }
    Ok(commands)
}

/// Splits a line at each `|` and `&` outside quotes.
fn stages(line: &str) -> impl Iterator<Item = &str> {
    let mut quote = None;
    line.split(move |letter| {
        match (quote, letter) {
            (None, '\'' | '"') => quote = Some(letter),
            (Some(open), _) if open == letter => quote = None,
            _ => {}
        }
        quote.is_none() && matches!(letter, '|' | '&')
    })
}

fn without_redirections(words: &[String]) -> Vec<&str> {
    let mut kept = Vec::new();
    let mut words = words.iter().map(String::as_str);
    while let Some(word) = words.next() {
        match word.trim_start_matches(['1', '2']) {
            "<" | ">" | ">>" => {
                let _file = words.next();
            }
            rest if rest.starts_with(['<', '>']) => {}
            _ => kept.push(word),
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    fn commands(text: &str) -> Vec<String> {
        commands_in(text, Tool::OPT)
            .map(|parsed| parsed.map_or_else(|error| format!("error: {error}"), |command| command.to_string()))
            .collect()
    }

    #[test]
    fn every_spelling_gives_the_same_command() {
        for text in [
            "; RUN: opt -passes='default<O3>' -mtriple=hexagon -S %s",
            "; RUN: not --crash opt < %s --passes \"default<O3>\" --mtriple hexagon 2>&1 | FileCheck %s",
            ";RUN: opt -S -p default<O3> \\\n; RUN:   -mtriple=hexagon -o - <%s|FileCheck %s",
            "; RUN: llvm-as < %s | opt -O3 -mtriple hexagon -disable-output > %t.ll | opt -S",
            "; It won't work, and opt crashes.\n; $ build/bin/opt-19 -O3 -mtriple=hexagon test.ll -S -o out.ll",
            "; RUN: opt -passes=‘default<O3>’ -load-pass-plugin x.so -mtriple=hexagon -pass-remarks-output=%t %s",
            "; RUN: %opt -Sfp 'default<O3>' –mtriple hexagon -So out.txt test.txt",
            "; RUN: %{opt} -O3 -mtriple=hexagon -So=out.ll %s",
        ] {
            assert_eq!(commands(text), ["opt -passes='default<O3>' -mtriple=hexagon"], "{text}");
        }
    }

    #[test]
    fn so_does_every_spelling_for_mlir() {
        for text in [
            "// RUN: mlir-opt %s -cse -canonicalize='top-down=false max-iterations=1' | FileCheck %s",
            "//RUN: mlir-opt-22 -p 'builtin.module(cse, canonicalize{top-down=false max-iterations=1})' -o x.mlir <%s",
            "/// $ bin/mlir-opt --cse --mlir-print-ir-after-all a.mlir | mlir-opt --load-pass-plugin=x.so \
             \"--canonicalize=top-down=false max-iterations=1\"",
        ] {
            assert_eq!(commands(text), ["mlir-opt --cse --canonicalize='top-down=false max-iterations=1'"], "{text}");
        }
        let nested = "fir-opt --pass-pipeline='builtin.module(func.func(a{b=1,2 c={d e}}),f)' --split-input-file";
        assert_eq!(commands(&format!("// RUN: {nested}")), [nested]);
    }

    #[test]
    fn keeps_each_run_line_and_joins_piped_ones() {
        let text =
            "; RUN: opt -p gvn -mattr -sse %s\n; RUN: llc %s\n; RUN: opt -p sroa %s | opt -p dce -inline-threshold -5";
        assert_eq!(commands(text), ["opt -passes=gvn -mattr=-sse", "opt -passes=sroa,dce -inline-threshold=-5"]);
        assert_eq!(commands("; RUN: opt -p gvn %s && opt -p dce <%s"), ["opt -passes=gvn", "opt -passes=dce"]);
    }

    #[test]
    fn a_file_after_a_flag_is_its_value_only_if_the_flag_names_one() {
        for file in ["test.txt", "bug.ir", "../crash", "a.ll.xz", "%s"] {
            assert_eq!(commands(&format!("; opt -p gvn -verify-scev {file}")), ["opt -passes=gvn -verify-scev"]);
        }
        assert_eq!(
            commands("; opt -p gvn -mtriple thumbv8.1m.main -summary-file a/b.txt -ratio 0.5 test.txt"),
            ["opt -passes=gvn -mtriple=thumbv8.1m.main -summary-file=a/b.txt -ratio=0.5"]
        );
    }

    #[test]
    fn names_what_it_will_not_run() {
        for (text, cause) in [
            ("; RUN: opt -passes=dot-cfg %s", "`dot-cfg` is never run"),
            ("; RUN: opt -Sp=view-cfg %s", "`view-cfg` is never run"),
            ("; RUN: opt -p 'polly-custom<ast;export-jscop>' %s", "`export-jscop` is never run"),
            ("; RUN: opt -p 'scop(polly-export-jscop)' %s", "never run"),
            ("; RUN: opt -p polly-scop-only-viewer %s", "never run"),
            ("// RUN: mlir-opt '--inline=default-pipeline=cse,\tsnapshot-op-locations'", "never run"),
            ("; RUN: opt @flags.txt -O2 %s", "response file"),
            ("; RUN: opt -passes='gvn %s", "quote is left open"),
            ("; RUN: opt -instcombine %s", "no passes"),
            ("// RUN: mlir-opt --inline=default-pipeline=snapshot-op-locations", "never run"),
            ("// RUN: mlir-opt -p 'any(cse'", "lacks a `)`"),
        ] {
            assert!(commands(text)[0].contains(cause), "{:?}", commands(text));
        }
    }
}
