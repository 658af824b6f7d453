//! The list of all pages.

use hanbeon_present::{Voice, say};

use crate::frame::Page;
use crate::glossary;

pub(crate) fn page(voice: Voice, course: &[Page]) -> anyhow::Result<Page> {
    let item = |Page { name, title, lead, thumbnail, .. }: &Page| {
        format!(
            r#"<li><a href="{name}.html">{thumbnail}<b>{title}</b> <span>{lead}</span></a></li>"#
        )
    };
    let section = |pages: &[Page]| {
        let items: Vec<String> = pages.iter().map(item).collect();
        format!("<section><h2>{}</h2><ul>\n{}\n</ul></section>", pages[0].section, items.join("\n"))
    };
    let sections: String = course.chunk_by(|a, b| a.section == b.section).map(section).collect();
    Ok(Page {
        name: "index".to_owned(),
        kind: "contents",
        title: say!(voice, "Learn Sudoku", "스도쿠 배우기"),
        lead: say!(
            voice,
            "From the one rule to the longest chain, with every technique shown in a real puzzle.",
            "하나뿐인 규칙부터 가장 긴 체인까지, 모든 기법을 실제 퍼즐로 살펴봅니다."
        ),
        body: sections + &glossary::whole(voice)?,
        ..Page::default()
    })
}
