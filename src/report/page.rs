//! The morning report as one HTML file, which loads nothing and runs no script but its own.

use anyhow::Result;
use itertools::Itertools;
use minijinja::Environment;
use minijinja::value::Serde;
use serde_json::json;

use super::{Coverage, Morning, plots};

const TEMPLATE: &str = include_str!("page/page.html");
const GENERATOR: &str = r#"<meta name="generator" content="optfuzz">"#;

/// Is this a page that `page` wrote?
pub fn is_page(contents: &[u8]) -> bool {
    memchr::memmem::find(contents, GENERATOR.as_bytes()).is_some()
}

/// `coverage` comes with the name of its LLVM, or else says why there is none.
pub fn page(morning: &Morning, coverage: &Result<(String, Coverage)>) -> Result<String> {
    let findings = morning.findings.iter().map(|it| {
        let link = it.url.as_ref().filter(|url| is_web_address(url));
        json!({ "entry": it, "notes": it.notes(), "link": link, "input": it.input, "case": it.case, "report": it.report })
    });
    let coverage = match coverage {
        Ok((llvm, it)) => {
            json!({ "llvm": llvm, "parts": it.parts.iter().filter(|it| !it.passes.is_empty()).collect_vec() })
        }
        Err(reason) => json!({ "missing": format!("{reason:#}") }),
    };
    let plots = (!morning.runs.is_empty()).then(|| anyhow::Ok([plots::coverage(morning)?, plots::findings(morning)?]));
    let context = json!({
        "generator": GENERATOR,
        "nonce": format!("{:032x}", rand::random::<u128>()),
        "style": include_str!("page/page.css"),
        "script": include_str!("page/page.js"),
        "summary": morning.summary(),
        "damaged": morning.damaged,
        "states": morning.findings.iter().map(|it| it.state).dedup().collect_vec(),
        "kinds": morning.findings.iter().map(|it| it.kind.to_string()).unique().sorted().collect_vec(),
        "findings": findings.collect_vec(),
        "plots": plots.transpose()?,
        "coverage": coverage,
    });
    // The name turns escaping on.
    Ok(Environment::new().render_named_str("page.html", TEMPLATE, Serde(context))?)
}

pub fn is_web_address(url: &str) -> bool {
    url.split_once("://").is_some_and(|(scheme, rest)| matches!(scheme, "http" | "https") && !rest.is_empty())
}
