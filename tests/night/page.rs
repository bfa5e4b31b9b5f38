//! The report's page, in Chromium.

use std::fs;

use crate::browser::Browser;
use crate::campaign::{ASSERTION, Campaign, MISCOMPILE, SIGNAL, edit, wait_until};
use crate::common::{Llvm, text};

const MARKUP: &str = "</pre></script><img src=x onerror=\"document.title='run'\">&lt;{{ 1 }}";
const PASSES: &str = "#findings tr:first-child td:nth-child(2)";

#[test]
fn the_page_plots_filters_sorts_and_copies_and_its_texts_stay_text() {
    let Some(llvm) = Llvm::debian(19) else { return };
    let campaign = Campaign::stored();
    let folder = campaign.folder_of(SIGNAL);
    let texts = ["reduced.ll", "report.md"].map(|name| {
        edit(&folder.join(name), |contents| format!("{contents}; {MARKUP}\n"));
        fs::read_to_string(folder.join(name)).unwrap()
    });
    campaign.optfuzz(&["mark", MISCOMPILE, "--duplicate", MARKUP]).exits_with(0);
    llvm.optfuzz(["report", "--dir", text(campaign.path())]).exits_with(0);
    let Some(page) = Browser::open(&campaign.path().join("report.html")) else { return };

    assert_eq!(page.evaluate("[document.title, document.images.length].join()"), "optfuzz report,0");
    assert_eq!(page.evaluate("performance.getEntriesByType('resource').length"), 0);
    assert_eq!(
        page.evaluate("[...document.querySelectorAll('svg')].filter(it => it.querySelector('polyline')).length"),
        2
    );
    assert_eq!(
        page.evaluate("document.querySelector('#findings tr:first-child a:not(.id)').href"),
        "https://example.com/issues/1"
    );
    assert!(
        page.texts("#coverage td:first-child").iter().any(|cell| cell.split(' ').any(|pass| pass == "instcombine"))
    );

    let mut passes = page.texts(PASSES);
    assert_eq!(passes.len(), 5);
    passes.sort_by_key(|pass| pass.to_lowercase());
    for _ in 0..2 {
        page.click("#findings th:nth-child(2) button");
        assert_eq!(page.texts(PASSES), passes);
        passes.reverse();
    }

    page.type_into("[name=state]", "open");
    assert_eq!(page.texts("[name=shown]"), ["2 of 5"]);
    page.type_into("[name=words]", "SIMPLIFYCFG");
    assert_eq!(page.texts(PASSES), ["LoopSimplifyCFG"]);
    assert!(page.texts(".case").is_empty());
    page.click("tbody:not([hidden]) .title");
    assert_eq!(page.texts(".case"), texts[..1]);
    page.click("tbody:not([hidden]) .copy");
    assert_eq!(page.clipboard(), texts[1]);
}

#[test]
fn the_page_links_to_each_finding_filters_by_what_it_shows_and_fits_a_narrow_window() {
    let Some(llvm) = Llvm::with_assertions() else { return };
    let campaign = Campaign::stored();
    llvm.optfuzz(["rank", "--dir", text(campaign.path())]).exits_with(0);
    campaign.optfuzz(&["report", "--no-coverage"]).exits_with(0);
    let Some(page) = Browser::open(&campaign.path().join("report.html")) else { return };

    page.click(&format!("a[href='#{ASSERTION}']"));
    wait_until("the row is open", || page.texts(".details").len() == 1);
    assert!(page.texts(".details")[0].contains("at canSinkOrHoistInst"));
    assert!(page.texts(".links a").contains(&"Search for duplicates".to_owned()));
    assert!(page.texts(".legend span")[0].starts_with("LLVM 19.1.7"));
    for width in [500, 800, 1200] {
        page.resize(width);
        let overhang = page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth");
        assert_eq!(overhang, 0, "at {width}");
    }

    page.type_into("[name=pass]", "LICM");
    assert_eq!(page.texts(PASSES), ["LICM"]);
    page.leave_and_return();
    let expected = if page.evaluate("document.querySelector('[name=pass]').value") == "LICM" { 1 } else { 5 };
    wait_until("the rows agree with the controls", || page.texts(PASSES).len() == expected);
    page.type_into("[name=tier]", "needs");
    assert!(page.texts(PASSES).contains(&"LICM".to_owned()));
    // Only the folded row has this word.
    page.type_into("[name=words]", "define");
    assert!(page.texts(PASSES).is_empty());
}
