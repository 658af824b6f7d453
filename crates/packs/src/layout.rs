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
/// For rounding, where lengths are compared.
const SLACK: f32 = 0.01;
/// The size of rules, as a share of the caption's, and on their own pages.
const RULE_SCALE: f32 = 0.78;
const RULES_PAGE_SIZE: f32 = 10.0;
/// The share of its side that a board keeps, however long its rules are.
const KEPT_SIDE: f32 = 0.8;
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
    let page_length = (body.height / (LEADING * RULES_PAGE_SIZE)) as usize;
    let mut lines = Vec::new();
    for entry in entries {
        let deferred = sheet.head(entry, sheet.slot(body, 0)).0.deferred;
        if deferred.is_empty() {
            continue;
        }
        // A blank line parts two puzzles, and a caption stays with the first of its rules.
        let blanks = match lines.len() % page_length {
            0 => 0,
            taken if taken + 3 > page_length => page_length - taken,
            _ => 1,
        };
        lines.resize(lines.len() + blanks, (0.0, String::new()));
        lines.push((0.0, entry.caption(pack.voice)));
        let own = pack.fonts.wrap(&deferred, RULES_PAGE_SIZE, body.width - GAP);
        lines.extend(own.into_iter().map(|line| (GAP, line.to_owned())));
    }
    let chunks = || entries.chunks(pack.per_page.count());
    let mut parts = Vec::from_iter(chunks().map(Part::Puzzles));
    parts.extend(lines.chunks(page_length).map(|lines| Part::Rules(lines.to_vec())));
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

/// How a board shares its slot.
struct Arrangement<'t> {
    side: f32,
    /// Those of the caption, and of the rule.
    lines: [Vec<&'t str>; 2],
    /// The height of those lines, and of all that stands above the board.
    words: f32,
    head: f32,
    /// The width of a code that stands beside the board.
    beside: f32,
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

    /// The words and the QR code that go with a board.
    fn head(&self, entry: &Entry, slot: Area) -> (Wording, Option<Code>) {
        if self.is_answer {
            return Default::default();
        }
        let code = self.pack.site.as_ref().and_then(|site| code(site, entry, slot));
        let remark = match self.pack.site.is_some() && code.is_none() {
            true => {
                say!(self.pack.voice, "Too long for a QR code.", "QR 코드에 담기에는 너무 깁니다.")
            }
            false => String::new(),
        };
        let caption = entry.caption(self.pack.voice);
        let least = KEPT_SIDE * self.arrange([&caption, ""], code.as_ref(), slot).side;
        let fits = |rule: &str| {
            let Arrangement { side, head, .. } =
                self.arrange([&caption, rule], code.as_ref(), slot);
            side >= least && head + side <= slot.height + SLACK
        };
        (Wording::new(self.pack, entry, &remark, fits), code)
    }

    /// The side of a code, without and with the blank space that it needs.
    fn code_sides(&self, code: Option<&Code>) -> [f32; 2] {
        code.map_or([0.0; 2], |code| {
            let side = code.least_side().max(self.sizes()[1]);
            [side, side + code.margin(side)]
        })
    }

    /// The caption and the rule stand above the board. A QR code goes beside them or beside the
    /// board, whichever leaves the board larger.
    fn arrange<'t>(
        &self,
        [caption, rule]: [&'t str; 2],
        code: Option<&Code>,
        slot: Area,
    ) -> Arrangement<'t> {
        let ([size, _], [_, code_room]) = (self.sizes(), self.code_sides(code));
        let rule_size = RULE_SCALE * size;
        let [first, second] = [[0.0, code_room], [code_room, 0.0]].map(|[beside, above]| {
            // The words are as wide as the board, which shrinks as they take more lines.
            let mut side = slot.height.min(slot.width - beside);
            loop {
                let lines = [(caption, size), (rule, rule_size)]
                    .map(|(text, size)| self.pack.fonts.wrap(text, size, side - above));
                let words = LEADING
                    * (lines[0].len() as f32 * size + lines[1].len() as f32 * rule_size)
                    + 0.3 * size;
                let head = words.max(above);
                if head + side <= slot.height + SLACK || side <= slot.height / 2.0 {
                    return Arrangement { side, lines, words, head, beside };
                }
                side = (slot.height - head).max(slot.height / 2.0);
            }
        });
        let rank = |each: &Arrangement| (each.head + each.side <= slot.height + SLACK, each.side);
        if rank(&second) > rank(&first) { second } else { first }
    }

    fn place(&mut self, entry: &Entry, slot: Area) {
        let (fonts, [size, _]) = (&self.pack.fonts, self.sizes());
        let (givens, caption) = (entry.puzzle.givens(), entry.caption(self.pack.voice));
        let (wording, code) = self.head(entry, slot);
        let [code_side, code_room] = self.code_sides(code.as_ref());
        let Arrangement { side, lines: [caption, rule], words, head, beside } =
            self.arrange([&caption, &wording.above], code.as_ref(), slot);

        let left = slot.left + (slot.width - side - beside) / 2.0;
        let top = slot.top + head + ((slot.height - head - side) / 2.0).clamp(0.0, GAP);
        let baseline = self.paragraph([left, top - words], size, &caption);
        self.paragraph([left, baseline + (LEADING - 1.0) * size], RULE_SCALE * size, &rule);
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
