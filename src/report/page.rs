//! A campaign's report as one HTML file, which loads nothing and runs no script but its own.

use anyhow::Result;
use itertools::Itertools;
use minijinja::Environment;
use minijinja::value::Serde;
use serde_json::json;

use super::campaign::CampaignReport;
use super::coverage::Coverage;
use super::plots;

const TEMPLATE: &str = include_str!("page/page.html");
const GENERATOR: &str = r#"<meta name="generator" content="optfuzz">"#;

/// Is this a page that `page` wrote?
pub fn is_page(contents: &[u8]) -> bool {
    memchr::memmem::find(contents, GENERATOR.as_bytes()).is_some()
}

/// `coverage` comes with the name of its LLVM, or else says why there is none.
pub fn page(campaign: &CampaignReport, coverage: &Result<(String, Coverage)>) -> Result<String> {
    let findings = campaign.groups().map(|group| {
        let entry = &group[0];
        let link = entry.url.as_ref().or(entry.known.as_ref().map(|known| &known.link));
        json!({
            "entry": entry,
            "others": group[1..],
            "notes": entry.notes(),
            "tier": entry.tier.map(|tier| tier.to_string()),
            "is_new": group.iter().all(|member| member.new),
            "link": link.filter(|url| is_web_address(url)),
            "links": links_in(&entry.report),
            "input": entry.input,
            "case": entry.case,
            "details": entry.details,
            "report": entry.report,
        })
    });
    let leaders = campaign.groups().map(|group| &group[0]).collect_vec();
    let coverage = match coverage {
        Ok((llvm, coverage)) => {
            let parts = coverage.parts.iter().filter(|part| !part.passes.is_empty()).collect_vec();
            json!({ "llvm": llvm, "parts": parts })
        }
        Err(reason) => json!({ "missing": format!("{reason:#}") }),
    };
    let plots =
        if campaign.runs.is_empty() { None } else { Some([plots::coverage(campaign)?, plots::findings(campaign)?]) };
    let context = json!({
        "generator": GENERATOR,
        "nonce": format!("{:032x}", rand::random::<u128>()),
        "style": include_str!("page/page.css"),
        "script": include_str!("page/page.js"),
        "summary": campaign.summary(),
        "damaged": campaign.damaged,
        "latest": campaign.latest,
        "tiers": leaders.iter().filter_map(|entry| entry.tier).sorted().dedup().map(|tier| tier.to_string()).collect_vec(),
        "passes": leaders.iter().map(|entry| &entry.pass).sorted().dedup().collect_vec(),
        "builds": plots::legend(campaign),
        "states": leaders.iter().map(|entry| entry.state).dedup().collect_vec(),
        "kinds": leaders.iter().map(|entry| entry.kind.to_string()).unique().sorted().collect_vec(),
        "findings": findings.collect_vec(),
        "plots": plots,
        "coverage": coverage,
    });
    // A name that ends in `.html` turns escaping on.
    Ok(Environment::new().render_named_str("page.html", TEMPLATE, Serde(context))?)
}

/// The text and the address of each link on a report's line of links.
fn links_in(report: &str) -> Vec<(&str, &str)> {
    let line = report.lines().rfind(|line| line.starts_with('[') && line.ends_with(')')).unwrap_or_default();
    let links = line.split(" · ").filter_map(|link| link.strip_prefix('[')?.strip_suffix(')')?.split_once("]("));
    links.filter(|(_, address)| is_web_address(address)).collect()
}

pub fn is_web_address(url: &str) -> bool {
    url.split_once("://").is_some_and(|(scheme, rest)| matches!(scheme, "http" | "https") && !rest.is_empty())
}
