//! The page's longer texts. Short labels stand with their controls.

pub(crate) mod drawn;

use hanbeon_game::{CellView, Draft, Game, Notice, Session, StorageError, bad_link, daily_number};
use hanbeon_present::{Voice, say};
use hanbeon_sudoku::{Cell, Geometry, Grid, Layout, Level, Variant};

use crate::app::App;

pub(crate) use hanbeon_game::clock_face as clock;

/// In characters. The dialog with the rules has the rest.
const LONGEST_TITLE: usize = 80;

/// How long the open puzzle usually takes. A player who hides the timer is not told.
pub(crate) fn expected_time(session: &Session) -> Option<String> {
    let is_wanted = !session.settings().hide_timer && session.draft().is_none();
    let minutes = session.game().filter(|_| is_wanted)?.expected_minutes()?;
    Some(say!(session.voice(), "Typical time: about {minutes} min", "예상 시간 약 {minutes}분"))
}

/// The expected time, and the rating if the puzzle has one.
pub(crate) fn difficulty(session: &Session, rating: Option<String>) -> Option<String> {
    let Some(rating) = rating else { return expected_time(session) };
    let time = expected_time(session).map(|time| time + ". ").unwrap_or_default();
    Some(say!(
        session.voice(),
        "{time}Its hardest step rates {rating} on Sudoku Explainer's scale of 1 to about 12.",
        "{time}가장 어려운 단계의 난도는 {rating}입니다(Sudoku Explainer 기준, 1부터 약 12까지)."
    ))
}

/// The level, after any variant's name.
pub(crate) fn kind(voice: Voice, variant: Variant, level: Level) -> String {
    match (variant, voice.level(level)) {
        (Variant::Classic, level) => level.to_owned(),
        (variant, level) => format!("{} · {level}", voice.variant(variant)),
    }
}

/// The kind of puzzle, and which one of them it is. Today's says so.
pub(crate) fn title(app: App, game: &Game) -> [String; 2] {
    let (voice, [kind, mut name]) = (app.voice.get(), lasting_title(app, game));
    if game.number() == Some(daily_number(crate::browser::today())) {
        name = say!(voice, "Today · {name}", "오늘 · {name}");
    }
    [kind, name]
}

/// A [`title`] that is still true tomorrow, for paper.
pub(crate) fn lasting_title(app: App, game: &Game) -> [String; 2] {
    let voice = app.voice.get();
    let mut name = match game.number() {
        None if let Some(title) = own_title(game.puzzle().givens()) => title,
        Some(number) => say!(voice, "No. {number}", "{number}번"),
        None => {
            let tag = tag(&format!("{:#}", game.link()));
            match app.is_embedded() {
                true => say!(voice, "Puzzle {tag}", "퍼즐 {tag}"),
                false => say!(voice, "Your puzzle {tag}", "내 퍼즐 {tag}"),
            }
        }
    };
    if let go @ 2.. = game.attempt().number {
        name += &say!(voice, " (go {go})", " ({go}번째 풀이)");
    }
    match game.is_as_drawn() {
        true => [say!(voice, "As drawn", "그림 그대로"), name],
        false => [kind(voice, game.variant(), game.level()), name],
    }
}

/// Four letters that tell one puzzle without a number from another, on any device. Without vowels
/// they spell no word.
fn tag(link: &str) -> String {
    const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
    let fnv = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(16_777_619);
    let hash = link.bytes().fold(2_166_136_261, fnv) as usize;
    [1, 20, 400, 8000].iter().map(|place| char::from(LETTERS[hash / place % 20])).collect()
}

/// What the setter called the puzzle.
pub(crate) fn own_title(givens: &Grid) -> Option<String> {
    let title = givens.geometry().layout().preface.title.trim();
    (!title.is_empty()).then(|| title.chars().take(LONGEST_TITLE).collect())
}

/// The rules that stand by a board, marked if they are only our reading.
pub(crate) fn rule(voice: Voice, layout: &Layout) -> String {
    match layout.preface.is_reading || layout.as_drawn.is_some() {
        true => drawn::summary(voice, layout),
        false => voice.rule(layout),
    }
}

/// Who set the puzzle, or nothing.
pub(crate) fn byline(voice: Voice, author: &str) -> String {
    if author.is_empty() { String::new() } else { say!(voice, "By {author}", "{author} 출제") }
}

/// What a screen reader says for a cell.
pub(crate) fn cell(
    voice: Voice,
    geometry: &Geometry,
    cell: Cell,
    view: &CellView,
    surroundings: &[String],
) -> String {
    let name = |digit| voice.digit(geometry, digit);
    let notes = view.notes.iter().map(name).collect::<Vec<_>>().join(" ");
    let content = match view.digit.map(name) {
        Some(digit) if view.is_given => say!(voice, "{digit}, given", "{digit}, 단서"),
        Some(digit) => say!(voice, "{digit}, entered", "{digit}, 입력함"),
        None if notes.is_empty() => say!(voice, "empty", "빈칸"),
        None => say!(voice, "empty, notes {notes}", "빈칸, 메모 {notes}"),
    };
    let conflict = view.is_conflict.then(|| say!(voice, "conflict", "충돌"));
    let wrong = view.is_wrong.then(|| say!(voice, "mistake", "실수"));
    [voice.cell(geometry, cell), content]
        .into_iter()
        .chain(crate::spoken::marks(voice, geometry, view).into_iter().flatten())
        .chain(conflict)
        .chain(wrong)
        .chain(surroundings.iter().cloned())
        .collect::<Vec<_>>()
        .join(", ")
}

#[inline(never)]
pub(crate) fn notice(voice: Voice, notice: &Notice) -> String {
    match notice {
        Notice::Storage(StorageError::Full) => say!(
            voice,
            "The browser's storage is full, so new moves last only until this tab closes. Export your games, or delete old ones.",
            "브라우저 저장 공간이 가득 차서 이 탭을 닫으면 진행 내용이 사라집니다. 게임을 내보내거나 지난 게임을 삭제하세요."
        ),
        Notice::Storage(StorageError::Blocked) => say!(
            voice,
            "The browser blocks storage, so games last only until this tab closes. You can still export them.",
            "브라우저가 저장을 막고 있어 이 탭을 닫으면 게임이 사라집니다. 내보내기는 할 수 있습니다."
        ),
        Notice::Storage(StorageError::Damaged) => say!(
            voice,
            "A save is damaged and cannot be read. It is kept untouched, and new moves are saved beside it.",
            "저장된 데이터 일부가 손상되어 읽을 수 없습니다. 원본은 그대로 두고 진행 내용을 따로 저장합니다."
        ),
        Notice::Storage(StorageError::Newer) => say!(
            voice,
            "A save comes from a newer version. It is kept untouched, and new moves are saved beside it.",
            "더 새로운 버전에서 저장한 데이터가 있습니다. 원본은 그대로 두고 진행 내용을 따로 저장합니다."
        ),
        Notice::BadLink(error) => bad_link(voice, error),
        Notice::Evictable => say!(
            voice,
            "This browser may clear your games if you stay away; Safari does after a week. An export keeps them safe.",
            "오래 방문하지 않으면 브라우저가 게임을 지울 수 있습니다(사파리는 일주일). 내보내 두면 안전합니다."
        ),
        &Notice::Imported { games, separate, ref skipped } => {
            let mut text =
                say!(voice, "Games imported: {games}.", "게임 {games}개를 가져왔습니다.");
            if separate > 0 {
                text += &say!(
                    voice,
                    " Kept as separate goes, under Recent games: {separate}.",
                    " 그중 {separate}개는 별도의 풀이로 최근 게임에 넣었습니다."
                );
            }
            if let (count, Some(first)) = (skipped.len(), skipped.first()) {
                text += &say!(
                    voice,
                    " Damaged and left out: {count}, starting with game {first} of the file.",
                    " 파일의 {first}번째 게임을 비롯한 {count}개는 손상되어 건너뛰었습니다."
                );
            }
            text
        }
        Notice::AheadOfFile => say!(
            voice,
            "You had played on from this file, so your own game goes on.",
            "이 파일에서 이어 풀던 게임이 있어 그 게임을 열었습니다."
        ),
        Notice::BesideFile => say!(
            voice,
            "This is the file's position. Your earlier go at the puzzle is under Recent games.",
            "파일에 담긴 판입니다. 이 퍼즐의 이전 풀이는 최근 게임에 있습니다."
        ),
        Notice::Deleted { was_open: false, .. } => {
            say!(voice, "The game is deleted.", "게임을 삭제했습니다.")
        }
        Notice::Deleted { was_open: true, .. } => say!(
            voice,
            "The game that was open here was deleted in another tab.",
            "여기에 열려 있던 게임을 다른 탭에서 삭제했습니다."
        ),
        Notice::NotImported { is_newer: true } => say!(
            voice,
            "That file comes from a newer version of Hanbeon. Nothing was changed.",
            "더 새로운 버전에서 내보낸 파일입니다. 바뀐 것은 없습니다."
        ),
        Notice::NotImported { is_newer: false } => say!(
            voice,
            "That file is damaged or not from Hanbeon. Nothing was changed.",
            "이 앱의 파일이 아니거나 손상되었습니다. 바뀐 것은 없습니다."
        ),
        Notice::NoHints => say!(
            voice,
            "There are no hints for this puzzle, as not all of its rules were understood.",
            "규칙을 다 알아내지 못한 퍼즐이라 힌트가 없습니다."
        ),
        Notice::LinkCopied => {
            say!(voice, "The link to this puzzle is copied.", "이 퍼즐의 링크를 복사했습니다.")
        }
        Notice::LinkNotCopied(link) => {
            say!(voice, "Copy this link: {link}", "이 링크를 복사하세요: {link}")
        }
        Notice::UpdateReady => say!(
            voice,
            "A new version is ready. It starts when you reload, and your game stays as it is.",
            "새 버전이 준비되었습니다. 새로 고치면 적용되며, 하던 게임은 그대로 이어집니다."
        ),
        Notice::WorkerFailed => worker_failed(voice),
    }
}

pub(crate) fn worker_failed(voice: Voice) -> String {
    say!(
        voice,
        "The part that makes puzzles and hints did not start. Try again, or reload the page.",
        "퍼즐과 힌트를 만드는 기능을 시작하지 못했습니다. 다시 시도하거나 페이지를 새로 고치세요."
    )
}

/// Says so if the page has read only the start of a file, and gives the rules of a drawn puzzle.
#[inline(never)]
pub(crate) fn draft_aside(voice: Voice, draft: &Draft) -> String {
    let sentence = |count| {
        say!(
            voice,
            "Only the first {count} puzzles were read.",
            "처음 {count}개의 퍼즐만 읽었습니다."
        )
    };
    let cut = draft.cut_after().map(sentence).unwrap_or_default();
    let rules = draft.bad_paste().is_none().then(|| drawn::both_rules(voice, draft));
    format!("{cut} {}", rules.unwrap_or_default()).trim().to_owned()
}

/// How the puzzle that is being typed in stands.
#[inline(never)]
pub(crate) fn draft(voice: Voice, draft: &Draft) -> String {
    let mut text = verdict(voice, draft);
    text.extend(draft.doubt().into_iter().flat_map(|doubt| [" ", doubt]));
    text
}

fn verdict(voice: Voice, draft: &Draft) -> String {
    match (draft.bad_paste(), draft.level(), draft.flaw()) {
        (Some(fault), ..) => fault.to_owned(),
        _ if let Some(variant) = draft.wanted().map(|variant| voice.variant(variant)) => say!(
            voice,
            "Paste the link or JSON of your {variant} puzzle. Typed digits alone make a classic one.",
            "{variant} 퍼즐의 링크나 JSON을 붙여 넣으세요. 숫자만 입력하면 클래식 퍼즐이 됩니다."
        ),
        _ if draft.is_being_checked() => say!(voice, "Checking…", "확인하는 중…"),
        _ if let Some(puzzle) =
            draft.puzzle().filter(|it| it.givens().geometry().is_as_drawn()) =>
        {
            drawn::verdict(voice, puzzle)
        }
        _ if draft.rests_on_pencilmarks() => say!(
            voice,
            "Without its candidates it has more than one solution, so it cannot be played here. The command line takes candidates as clues.",
            "후보를 빼면 답이 여러 개입니다. 그래서 여기서는 풀 수 없습니다. 명령줄에서는 후보도 단서로 씁니다."
        ),
        (_, Some(level), _) => {
            let level = voice.level(level);
            say!(
                voice,
                "It has exactly one solution. Level: {level}.",
                "답이 하나뿐인 퍼즐입니다. 난이도는 {level}입니다."
            )
        }
        (.., Some(flaw)) => flaw.to_owned(),
        _ if draft.grid().marks().count() == draft.grid().geometry().cells().len() => {
            say!(
                voice,
                "The grid is full, so there is nothing to play.",
                "모든 칸이 채워져 있어 풀 것이 없습니다."
            )
        }
        _ => say!(
            voice,
            "Type the givens in reading order; 0, a dot or space skips a cell.",
            "단서를 왼쪽 위부터 차례로 입력하세요. 0, 마침표, 스페이스로 칸을 건너뜁니다."
        ),
    }
}
