//! What stands around every page.

use hanbeon_present::{Language, Voice, say};

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; font-src 'self'; connect-src 'self'; worker-src 'self'; base-uri 'none'; \
    form-action 'none'";

/// All but `name` is HTML.
#[derive(Clone, Default)]
pub(crate) struct Page {
    /// The file's name, without its extension.
    pub(crate) name: String,
    /// The class of its `main`.
    pub(crate) kind: &'static str,
    /// The group that it belongs to.
    pub(crate) section: String,
    pub(crate) title: String,
    pub(crate) lead: String,
    /// A small picture for the contents, or nothing.
    pub(crate) thumbnail: String,
    pub(crate) body: String,
}

impl Page {
    pub(crate) fn html(&self, voice: Voice, [before, after]: [Option<&Self>; 2]) -> String {
        let Self { name, kind, section, title, lead, body, .. } = self;
        let (language, game) = (voice.language().id(), say!(voice, "Hanbeon", "한 번"));
        let (other, other_name) = match voice.language() {
            Language::Korean => ("en", "English"),
            _ => ("ko", "한국어"),
        };
        let (site, learn, play) = (
            say!(voice, "Site", "사이트"),
            say!(voice, "Learn", "배우기"),
            say!(voice, "Play", "게임"),
        );
        let practice = say!(voice, "Drills", "연습");
        let current = |page: &str| if name == page { r#" aria-current="page""# } else { "" };
        let (at_contents, at_practice) = (current("index"), current("practice"));
        let head = head(
            "../../",
            &say!(voice, "{title} · {game} Sudoku", "{title} · {game} 스도쿠"),
            lead,
        );
        let turns = turns(voice, before, after);
        format!(
            r#"<!doctype html>
<html lang="{language}">
{head}
<body>
<header class="site">
<nav aria-label="{site}">
<a class="wordmark" href="../../?lang={language}">{game}</a>
<a href="index.html"{at_contents}>{learn}</a>
<a href="practice.html"{at_practice}>{practice}</a>
<a id="other-language" href="../{other}/{name}.html" lang="{other}" hreflang="{other}">{other_name}</a>
<a class="button" href="../../?lang={language}">{play}</a>
</nav>
</header>
<main class="{kind}">
<hgroup><p class="section">{section}</p><h1>{title}</h1><p class="lead">{lead}</p></hgroup>
{body}
{turns}
</main>
</body>
</html>
"#
        )
    }
}

fn turns(voice: Voice, before: Option<&Page>, after: Option<&Page>) -> String {
    let link = |page: Option<&Page>, relation, label: String| {
        page.map_or_else(String::new, |Page { name, title, .. }| {
            format!(r#"<a rel="{relation}" href="{name}.html"><small>{label}</small> {title}</a>"#)
        })
    };
    let links = link(before, "prev", say!(voice, "Previous", "이전"))
        + &link(after, "next", say!(voice, "Next", "다음"));
    if links.is_empty() {
        return links;
    }
    format!(r#"<nav class="turns" aria-label="{}">{links}</nav>"#, say!(voice, "Lessons", "차례"))
}

/// The page at `learn/`. Its script goes on to the game's language.
pub(crate) fn entrance() -> String {
    let head = head("../", "Learn · Hanbeon Sudoku", "How to solve Sudoku, in English and Korean.");
    format!(
        r#"<!doctype html>
<html lang="en" data-entrance>
{head}
<body>
<main class="article">
<hgroup><h1>Hanbeon</h1></hgroup>
<p><a href="en/index.html">Learn Sudoku</a> · <a href="ko/index.html" lang="ko">스도쿠 배우기</a></p>
</main>
</body>
</html>
"#
    )
}

/// No address here has a version, so that a new build leaves the committed pages as they are.
fn head(root: &str, title: &str, description: &str) -> String {
    format!(
        r##"<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="{description}">
<meta name="theme-color" content="#faf8f3" media="(prefers-color-scheme: light)" data-scheme="light">
<meta name="theme-color" content="#17181b" media="(prefers-color-scheme: dark)" data-scheme="dark">
<title>{title}</title>
<link rel="icon" href="{root}icon.svg">
<link rel="preload" href="{root}libre-franklin.woff2" as="font" crossorigin>
<script src="{root}follow-settings.js"></script>
<link rel="stylesheet" href="{root}learn.css">
</head>"##
    )
}
