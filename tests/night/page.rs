//! The report's page, in Chromium.

use std::fs;

use crate::browser::Browser;
use crate::campaign::{Campaign, MISCOMPILE, SIGNAL, edit};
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
    assert_eq!(page.evaluate("document.querySelector('#findings a').href"), "https://example.com/issues/1");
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
    page.type_into("[name=words]", "ONERROR");
    assert_eq!(page.texts(PASSES), ["LoopSimplifyCFG"]);
    assert!(page.texts(".case").is_empty());
    page.click("tbody:not([hidden]) .title");
    assert_eq!(page.texts(".case"), texts[..1]);
    page.click("tbody:not([hidden]) .copy");
    assert_eq!(page.clipboard(), texts[1]);
}
