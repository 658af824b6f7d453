//! Where everything goes on a page. Lengths are in points.

use hanbeon_present::say;
use hanbeon_present::scene::sheet;

use crate::drawing::{Figure, Form, Page, Pen, Segment, Shape, Text};
use crate::fonts::Weight;
use crate::qr::Code;
use crate::wording::Wording;
use crate::{BadPack, Entry, Pack, PerPage, scene};

const MARGIN: f32 = 42.0;
const GAP: f32 = 22.0;
const TITLE_SIZE: f32 = 17.0;
const NAME_WIDTH: f32 = 165.0;
const NAME_SIZE: f32 = 11.0;
const FOOT_SIZE: f32 = 8.0;
/// From one baseline to the next, in font sizes.
const LEADING: f32 = 1.3;
/// The size of rules, as a share of the caption's, and on their own pages.
const RULE_SCALE: f32 = 0.78;
const RULES_PAGE_SIZE: f32 = 10.0;
/// The most that a puzzle's rules take of its slot's height.
const RULES_SHARE: f32 = 0.3;
/// The most that a QR code takes of a slot's shorter side: with the preface, and without.
const CODE_SHARES: [f32; 2] = [0.25, 0.45];

/// What a page holds.
enum Part<'a> {
    Puzzles(&'a [Entry]),
    /// Lines of the rules that had no room by their boards, each with its indent.
    Rules(Vec<(f32, String)>),
    Answers(&'a [Entry]),
}

/// The puzzles' pages, any with further rules, then those of the answers.
fn parts<'a>(pack: &Pack, entries: &'a [Entry]) -> Vec<Part<'a>> {
    let mut sheet = Sheet::new(pack, false);
    let body = sheet.frame("");
    let mut lines = Vec::new();
    for entry in entries {
        let deferred = sheet.wording(entry, sheet.slot(body, 0)).deferred;
        if !deferred.is_empty() {
            let own = pack.fonts.wrap(&deferred, RULES_PAGE_SIZE, body.width - GAP);
            lines.push((0.0, entry.caption(pack.voice)));
            lines.extend(own.into_iter().chain([""]).map(|line| (GAP, line.to_owned())));
        }
    }
    lines.pop();
    let rules = lines.chunks((body.height / (LEADING * RULES_PAGE_SIZE)) as usize);
    let chunks = || entries.chunks(pack.per_page.count());
    let mut parts = Vec::from_iter(chunks().map(Part::Puzzles));
    parts.extend(rules.map(|lines| Part::Rules(lines.to_vec())));
    parts.extend(chunks().filter(|_| pack.has_answers).map(Part::Answers));
    parts
}

pub(crate) fn page_count(pack: &Pack, entries: &[Entry]) -> usize {
    parts(pack, entries).len()
}

/// Each is drawn when it is asked for.
pub(crate) fn pages<'a>(
    pack: &'a Pack,
    entries: &'a [Entry],
) -> Result<impl ExactSizeIterator<Item = Page> + 'a, BadPack> {
    if entries.is_empty() {
        return Err(BadPack::Empty);
    }
    let parts = parts(pack, entries);
    let count = parts.len();
    let draw = move |(index, part): (usize, Part)| {
        let mut sheet = Sheet::new(pack, matches!(part, Part::Answers(_)));
        let body = sheet.frame(&format!("{} / {count}", index + 1));
        match part {
            Part::Puzzles(entries) | Part::Answers(entries) => {
                for (index, entry) in entries.iter().enumerate() {
                    sheet.place(entry, sheet.slot(body, index));
                }
            }
            Part::Rules(lines) => {
                for (row, (indent, line)) in lines.iter().enumerate() {
                    let top = body.top + row as f32 * LEADING * RULES_PAGE_SIZE;
                    sheet.paragraph([body.left + indent, top], RULES_PAGE_SIZE, &[line]);
                }
            }
        }
        sheet.figures.insert(0, Figure { origin: [0.0; 2], scale: 1.0, shapes: sheet.words });
        sheet.figures
    };
    Ok(parts.into_iter().enumerate().map(draw))
}

#[derive(Clone, Copy)]
struct Area {
    left: f32,
    top: f32,
    width: f32,
    height: f32,
}

struct Sheet<'a> {
    pack: &'a Pack<'a>,
    is_answer: bool,
    words: Vec<Shape>,
    figures: Vec<Figure>,
}

impl<'a> Sheet<'a> {
    fn new(pack: &'a Pack<'a>, is_answer: bool) -> Self {
        Self { pack, is_answer, words: Vec::new(), figures: Vec::new() }
    }

    /// Draws the head and the foot, and returns the space between them.
    fn frame(&mut self, page_number: &str) -> Area {
        let (&Pack { voice, paper, .. }, title) = (self.pack, &self.pack.title);
        let [right, bottom] = paper.size().map(|length| length - MARGIN);
        let lines = self.pack.fonts.wrap(title, TITLE_SIZE, right - MARGIN - NAME_WIDTH - GAP);
        let baseline = self.paragraph([MARGIN, MARGIN], TITLE_SIZE, &lines);
        if self.is_answer {
            self.write_up_to([right, baseline], TITLE_SIZE, &say!(voice, "Answers", "답지"));
        } else {
            let label = say!(voice, "Name", "이름");
            let start = right - NAME_WIDTH + self.width(NAME_SIZE, &label) + 6.0;
            self.write([right - NAME_WIDTH, baseline], NAME_SIZE, &label);
            let line =
                [Segment::Move([start, baseline + 2.0]), Segment::Line([right, baseline + 2.0])];
            self.words.push(Form::Stroke(line.into(), Pen { width: 0.6, ..Pen::default() }).into());
        }
        self.write([MARGIN, bottom + 10.0], FOOT_SIZE, &say!(voice, "Hanbeon", "한 번"));
        self.write_up_to([right, bottom + 10.0], FOOT_SIZE, page_number);
        let top = baseline + GAP;
        Area { left: MARGIN, top, width: right - MARGIN, height: bottom - 8.0 - top }
    }

    /// The room for a page's puzzle with this index.
    fn slot(&self, body: Area, index: usize) -> Area {
        let [columns, rows] = self.pack.per_page.columns_and_rows();
        let pitch = |length: f32, parts: usize| (length + GAP) / parts as f32;
        let (across, down) = (pitch(body.width, columns), pitch(body.height, rows));
        let left = body.left + (index % columns) as f32 * across;
        let top = body.top + (index / columns) as f32 * down;
        Area { left, top, width: across - GAP, height: down - GAP }
    }

    /// The size of a caption, and the side of a QR code that holds little.
    fn sizes(&self) -> [f32; 2] {
        match self.pack.per_page {
            PerPage::One => [14.0, 62.0],
            PerPage::Two => [12.0, 56.0],
            PerPage::Four | PerPage::Six => [10.0, 42.0],
        }
    }

    fn wording(&self, entry: &Entry, slot: Area) -> Wording {
        let (size, room) = (RULE_SCALE * self.sizes()[0], RULES_SHARE * slot.height);
        // The words are as wide as the board that they leave.
        let width = slot.width.min(slot.height - room - GAP);
        let height =
            |text: &str| self.pack.fonts.wrap(text, size, width).len() as f32 * LEADING * size;
        Wording::new(self.pack, entry, |text| height(text) <= room)
    }

    /// The caption and the rule stand above the board. A QR code goes beside them or beside the
    /// board, whichever leaves the board larger.
    fn place(&mut self, entry: &Entry, slot: Area) {
        let (fonts, [size, usual_code]) = (&self.pack.fonts, self.sizes());
        let (givens, caption) = (entry.puzzle.givens(), entry.caption(self.pack.voice));
        let mut rule = if self.is_answer { String::new() } else { self.wording(entry, slot).above };
        let rule_size = RULE_SCALE * size;
        let site = self.pack.site.as_ref().filter(|_| !self.is_answer);
        let code = site.and_then(|site| code(site, entry, slot));
        if site.is_some() && code.is_none() {
            rule += &say!(
                self.pack.voice,
                " (Too long for a QR code.)",
                " (QR 코드에 담기에는 너무 깁니다.)"
            );
        }
        let code_side = code.as_ref().map_or(0.0, |code| code.least_side().max(usual_code));
        let code_room = code.as_ref().map_or(0.0, |code| code_side + code.margin(code_side));

        let arrange = |is_beside: bool| {
            let [beside, above] = if is_beside { [code_room, 0.0] } else { [0.0, code_room] };
            // The words are as wide as the board, which shrinks as they take more lines.
            let mut side = slot.height.min(slot.width - beside);
            loop {
                let lines = [(&caption, size), (&rule, rule_size)]
                    .map(|(text, size)| fonts.wrap(text, size, side - above));
                let words =
                    LEADING * (lines[0].len() as f32 * size + lines[1].len() as f32 * rule_size);
                let head = (words + 0.3 * size).max(above);
                if head + side <= slot.height + 0.01 || side <= slot.height / 2.0 {
                    return (side, lines, words + 0.3 * size, head, beside);
                }
                side = (slot.height - head).max(slot.height / 2.0);
            }
        };
        let [first, second] = [false, true].map(arrange);
        let (side, [caption, rule], words, head, beside) =
            if second.0 > first.0 { second } else { first };

        let left = slot.left + (slot.width - side - beside) / 2.0;
        let top = slot.top + head + ((slot.height - head - side) / 2.0).clamp(0.0, GAP);
        let baseline = self.paragraph([left, top - words], size, &caption);
        self.paragraph([left, baseline + (LEADING - 1.0) * size], rule_size, &rule);
        let shown = if self.is_answer { entry.puzzle.solution() } else { givens };
        self.figures.push(scene::figure(fonts, &sheet(givens, shown), [left, top], side));
        let corner =
            [left + side + beside - code_side, if beside > 0.0 { top } else { top - code_room }];
        self.figures.extend(code.map(|code| code.figure(corner, code_side)));
    }

    /// Returns the last baseline.
    fn paragraph(&mut self, [left, top]: [f32; 2], size: f32, lines: &[&str]) -> f32 {
        let mut baseline = top + size - LEADING * size;
        for line in lines {
            baseline += LEADING * size;
            self.write([left, baseline], size, line);
        }
        baseline
    }

    fn write(&mut self, start: [f32; 2], size: f32, text: &str) {
        let text = Text { start, size, weight: Weight::Regular, content: text.to_owned() };
        self.words.push(Form::Text(text).into());
    }

    fn write_up_to(&mut self, [right, baseline]: [f32; 2], size: f32, text: &str) {
        self.write([right - self.width(size, text), baseline], size, text);
    }

    fn width(&self, size: f32, text: &str) -> f32 {
        self.pack.fonts.width(Weight::Regular, size, text)
    }
}

/// The code of the puzzle's link, without the preface if that would crowd the board. Clues can make
/// a link too long for any code that suits the slot.
fn code(site: &str, Entry { link, puzzle, .. }: &Entry, slot: Area) -> Option<Code> {
    let [roomy, tight] = CODE_SHARES.map(|share| share * slot.width.min(slot.height));
    let most = if puzzle.givens().geometry().has_clues() { tight } else { f32::INFINITY };
    let within =
        |address: String, most| Code::new(&address).filter(|code| code.least_side() <= most);
    within(format!("{site}?{link}"), roomy).or_else(|| within(format!("{site}?{link:#}"), most))
}
