//! Finds the `opt` commands in a file's comments. They are parsed, and never given to a shell.

use anyhow::{Context, Result, ensure};

use super::Command;

/// The commands of the RUN lines, or else of plain comments such as `; bin/opt -passes=gvn test.ll`.
pub fn commands_in(text: &str) -> impl Iterator<Item = Result<Command>> {
    let mut lines = run_lines(text).filter_map(|line| command_of(&line).transpose()).peekable();
    let plain = lines.peek().is_none().then(|| comments(text).filter_map(plain_command));
    lines.chain(plain.into_iter().flatten())
}

fn comments(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| Some(line.trim().strip_prefix(';')?.trim_start_matches(';').trim_start()))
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

/// Prose mentions `opt` too, so a plain comment counts only if it names passes.
fn plain_command(comment: &str) -> Option<Result<Command>> {
    let names_passes = ["-passes", " -p ", " -p=", " -O"].iter().any(|it| comment.contains(it));
    names_passes.then(|| command_of(&comment.replace('`', "")).transpose()).flatten()
}

fn is_opt(word: &str) -> bool {
    let program = word.rsplit(['/', '\\']).next().unwrap_or(word).trim_end_matches(".exe");
    program == "opt" || program.strip_prefix("opt-").is_some_and(|version| version.parse::<u32>().is_ok())
}

/// The command that a line of shell runs on the file. `opt … | opt …` becomes one pipeline.
fn command_of(line: &str) -> Result<Option<Command>> {
    let line = line.replace(['‘', '’'], "'").replace(['“', '”'], "\"");
    let mut whole: Option<Command> = None;
    for stage in stages(&line).filter(|stage| stage.contains("opt")) {
        let words = shlex::split(stage).with_context(|| format!("a quote is left open in `{}`", stage.trim()))?;
        let Some(program) = words.iter().position(|word| is_opt(word)) else { continue };
        let command = Command::from_arguments(&without_redirections(&words[program + 1..]));
        match (&mut whole, command) {
            (None, command) => whole = Some(command?),
            (Some(whole), Ok(next)) => {
                whole.pipeline.steps.extend(next.pipeline.steps);
                whole.flags.extend(next.flags.into_iter().filter(|it| !whole.flags.contains(it)).collect::<Vec<_>>());
            }
            // A later `opt -S` only prints.
            (Some(_), Err(_)) => {}
        }
    }
    for flag in whole.iter().flat_map(|command| &command.flags) {
        ensure!(!flag.contains('%'), "`{flag}` needs a substitution that only lit can make: give the flags after `--`");
    }
    Ok(whole)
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
            "<" | ">" | ">>" => drop(words.next()),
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
        commands_in(text).map(|it| it.map_or_else(|error| format!("error: {error}"), |it| it.to_string())).collect()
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
        ] {
            assert_eq!(commands(text), ["opt -passes='default<O3>' -mtriple=hexagon"], "{text}");
        }
    }

    #[test]
    fn keeps_each_run_line_and_joins_piped_ones() {
        let text =
            "; RUN: opt -p gvn -mattr -sse %s\n; RUN: llc %s\n; RUN: opt -p sroa %s | opt -p dce -inline-threshold -5";
        assert_eq!(commands(text), ["opt -passes=gvn -mattr=-sse", "opt -passes=sroa,dce -inline-threshold=-5"]);
    }

    #[test]
    fn names_what_it_will_not_run() {
        for (text, cause) in [
            ("; RUN: opt -passes=dot-cfg %s", "`dot-cfg` is never run"),
            ("; RUN: opt @flags.txt -O2 %s", "response file"),
            ("; RUN: opt -passes='gvn %s", "quote is left open"),
            ("; RUN: opt -instcombine %s", "no passes"),
        ] {
            assert!(commands(text)[0].contains(cause), "{:?}", commands(text));
        }
    }
}
