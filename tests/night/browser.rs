//! A headless Chromium, driven by WebDriver.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common;

/// Chromium has no sandbox for root, whom CI runs as. It opens only our own page, and resolves no name.
const FLAGS: &[&str] = &[
    "--headless",
    "--no-sandbox",
    "--disable-gpu",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",
];

pub struct Browser {
    driver: Child,
    session: String,
    _temporary: TempDir,
}

impl Browser {
    pub fn open(page: &Path) -> Option<Browser> {
        let mut command = Command::new(common::program("chromedriver")?);
        let temporary = tempfile::tempdir().unwrap();
        let mut driver =
            command.arg("--port=0").env("TMPDIR", temporary.path()).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines.find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', ""))).unwrap();
        let mut browser =
            Browser { driver, session: format!("http://127.0.0.1:{port}/session"), _temporary: temporary };
        let started =
            browser.post("", json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": { "args": FLAGS } } } }));
        browser.session += &format!("/{}", started["sessionId"].as_str().unwrap());
        browser.post("/url", json!({ "url": format!("file://{}", page.display()) }));
        Some(browser)
    }

    fn agent() -> ureq::Agent {
        ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into()
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let mut response = Browser::agent().post(format!("{}{path}", self.session)).send(body.to_string()).unwrap();
        let mut answer: Value = serde_json::from_reader(response.body_mut().as_reader()).unwrap();
        assert!(response.status().is_success(), "{path} {body}: {answer}");
        answer["value"].take()
    }

    pub fn evaluate(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
    }

    /// The text of each matching element that can be seen.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let shown = format!("[...document.querySelectorAll({})].filter(it => it.checkVisibility())", json!(selector));
        serde_json::from_value(self.evaluate(&format!("{shown}.map(it => it.textContent)"))).unwrap()
    }

    fn act(&self, selector: &str, action: &str, body: Value) {
        let element = self.post("/element", json!({ "using": "css selector", "value": selector }));
        let id = element.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.post(&format!("/element/{id}/{action}"), body);
    }

    pub fn click(&self, selector: &str) {
        self.act(selector, "click", json!({}));
    }

    pub fn type_into(&self, selector: &str, keys: &str) {
        self.act(selector, "value", json!({ "text": keys }));
    }

    pub fn resize(&self, width: u32) {
        self.post("/window/rect", json!({ "width": width, "height": 800 }));
    }

    /// Goes to another page, and comes back.
    pub fn leave_and_return(&self) {
        self.post("/url", json!({ "url": "about:blank" }));
        self.post("/back", json!({}));
    }

    pub fn clipboard(&self) -> String {
        const CONTROL: char = '\u{E009}';
        self.evaluate("void document.body.append(document.createElement('textarea'))");
        self.type_into("textarea", &format!("{CONTROL}v"));
        self.evaluate("document.querySelector('textarea').value").as_str().unwrap().into()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        Browser::agent().delete(&self.session).call().ok();
        self.driver.kill().and_then(|()| self.driver.wait()).ok();
    }
}
