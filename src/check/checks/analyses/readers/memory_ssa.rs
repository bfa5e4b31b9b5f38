//! MemorySSA: each instruction needs the right kind of access, and each definition the one that reaches it.

use itertools::Itertools;

use crate::case::Step;
use crate::check::checks::analyses::examinee::Examinee;
use crate::check::checks::analyses::objection::{Holds, Objection};

const LIVE_ON_ENTRY: &str = "liveOnEntry";
const TOPIC: &str = "a memory access";

#[derive(Default)]
struct Block<'t> {
    /// The line `5 = MemoryPhi({entry,liveOnEntry},{latch,2})`.
    phi: Option<&'t str>,
    /// Each line of IR, with the access above it.
    lines: Vec<(&'t str, Option<Access<'t>>)>,
}

#[derive(Clone, Copy)]
struct Access<'t> {
    line: &'t str,
    /// None for a use.
    defines: Option<&'t str>,
    operand: &'t str,
}

fn blocks(printed: &str) -> Vec<Block<'_>> {
    let mut blocks = vec![Block::default()];
    let mut access = None;
    let body = printed.lines().skip_while(|line| !line.starts_with("define ")).skip(1);
    for line in body.take_while(|line| *line != "}") {
        let Some(block) = blocks.last_mut() else { break };
        if line.is_empty() {
            blocks.push(Block::default());
        } else if let Some(line) = line.strip_prefix("; ") {
            let operand = line.split(['(', ')']).nth(1).unwrap_or_default();
            match line.split_once(" = ") {
                Some((_, rest)) if rest.starts_with("MemoryPhi") => block.phi = Some(line),
                Some((number, _)) => access = Some(Access { line, defines: Some(number), operand }),
                None => access = Some(Access { line, defines: None, operand }),
            }
        } else if line.starts_with(' ') && !line.trim_start().starts_with('#') {
            block.lines.push((line, access.take()));
        }
    }
    blocks
}

/// `step` has kept it.
pub fn is_possible(step: &Step, cached: &str, fresh: &str, examinee: &Examinee) -> Holds {
    let is_function_pass = matches!(step, Step::Nest(adaptor, _) if adaptor.name == "function");
    let cached = blocks(cached);
    let fresh = blocks(fresh);
    if cached.len() != examinee.starts.len() || fresh.len() != cached.len() {
        return Ok(());
    }
    for &block in &examinee.cfg.order {
        for (&(line, old), &(_, new)) in cached[block].lines.iter().zip(&fresh[block].lines) {
            let reason = match (old, new) {
                (None, Some(_)) => "that instruction touches memory",
                (Some(Access { defines: None, .. }), Some(Access { defines: Some(_), .. })) => "it is a MemoryDef",
                // MemorySSA allows for a call that a function's own passes have found to be harmless.
                (Some(Access { defines: Some(_), .. }), _) if is_function_pass && line.contains("call ") => {
                    continue;
                }
                // Passes cast the access of whatever only reads to a use.
                (Some(Access { defines: Some(_), .. }), Some(Access { defines: None, .. })) => "it is a MemoryUse",
                _ => continue,
            };
            let claim = old.map_or("no access", |access| access.line);
            return Err(Objection::new(TOPIC, format!("; {claim}\n{line}"), reason));
        }
    }
    // Updates leave any access on an edge from code that cannot be reached.
    if examinee.cfg.order.len() < cached.len() { Ok(()) } else { check_chains(&cached, examinee) }
}

fn check_chains(blocks: &[Block], examinee: &Examinee) -> Holds {
    let cfg = &examinee.cfg;
    let mut first = vec![LIVE_ON_ENTRY; blocks.len()];
    let mut last = first.clone();
    for &block in &cfg.order {
        let inherited = cfg.dominators(block).next().map_or(LIVE_ON_ENTRY, |dominator| last[dominator]);
        first[block] = blocks[block].phi.and_then(|phi| phi.split(' ').next()).unwrap_or(inherited);
        last[block] = first[block];
        for (line, access) in &blocks[block].lines {
            let Some(Access { line: claim, defines: Some(number), operand }) = *access else { continue };
            if operand != last[block] {
                let reason = format!("the definition that reaches it is {}", last[block]);
                return Err(Objection::new(TOPIC, format!("; {claim}\n{line}"), reason));
            }
            last[block] = number;
        }
    }
    for &block in &cfg.order {
        let reaching = cfg.predecessors[block].iter().map(|&from| last[from]).sorted().dedup().collect_vec();
        let (claim, claimed) = match blocks[block].phi {
            Some(phi) => {
                let incoming = phi.split('}').filter_map(|edge| Some(edge.split_once('{')?.1.rsplit_once(',')?.1));
                (format!("; {phi}"), incoming.sorted().dedup().collect_vec())
            }
            None => (format!("{} has no MemoryPhi", examinee.block_name(block)), vec![first[block]]),
        };
        if block != 0 && claimed != reaching {
            return Err(Objection::new(TOPIC, claim, format!("it is reached by {}", reaching.iter().format(" and "))));
        }
    }
    Ok(())
}
