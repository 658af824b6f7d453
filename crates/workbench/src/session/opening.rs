//! Getting from a link to a position and its proof.

use hanbeon_formats::{Link, ProofLink};
use hanbeon_game::{SavedGames, Storage, TakenUp, bad_link};
use hanbeon_present::{Language, say};
use hanbeon_sudoku::ClueName;

use super::draft::Draft;
use super::exercise::Exercise;
use super::state::Workbench;
use crate::lens::{Flat, Lens};
use crate::report::Report;

/// What an address without a puzzle opens: the X-Wing of the lessons.
const EXAMPLE: &str = "puzzle=\
    032900060800050000000302804000010230100000006078060000703104000000030001010008370\
    &entered=114,158,161,229,237,244,266,271,282,293,331,357,389,424,522,554,563,613,642,674,\
    681,812,828,884,934&removed=869";

impl Workbench {
    /// Opens what the query of an address names. Where that cannot be done, it says why over an
    /// example.
    pub fn new(storage: Box<dyn Storage>, browser_language: Language, query: &str) -> Self {
        let mut games = SavedGames::new(storage);
        let example = ProofLink::from_query(EXAMPLE).ok().flatten();
        let position = example.and_then(|link| link.setup.position().ok());
        let position = position.expect("the example is a position");
        let tag = Link::parameter(query, "lang").unwrap_or_default();
        let mut bench = Self {
            settings: games.settings(),
            games,
            link_language: Language::from_tag(
                tag.trim_end_matches(|end: char| !end.is_alphabetic()),
            ),
            browser_language,
            id: None,
            game: None,
            exercise: None,
            clues: Vec::new(),
            flat: Flat::new(position.geometry(), Lens::Cells),
            draft: Draft::blank(position),
            earlier: Vec::new(),
            undone: Vec::new(),
            cursor: None,
            slot: 0,
            report: Report::default(),
            answered: String::new(),
            stated: Vec::new(),
            notice: None,
            is_applied: false,
        };
        if let Err(cause) = bench.open(query) {
            let voice = bench.voice();
            bench.tell(say!(
                voice,
                "{cause} An example is shown.",
                "{cause} 대신 예제를 보여 줍니다."
            ));
        }
        if let Some(Link::Numbered(id)) = bench.game.as_ref().map(|game| &game.attempt.link) {
            bench.id = Some(*id);
        }
        let geometry = bench.settings.alphabet.write(bench.draft.position.geometry());
        let view = Link::parameter(query, "view").unwrap_or_default();
        let lens = Lens::all(&geometry).into_iter().find(|lens| view.starts_with(lens.id()));
        bench.flat = Flat::new(&geometry, lens.unwrap_or_default());
        bench.exercise = Exercise::from_query(query, &geometry);
        bench.choose(bench.draft.asked.filter(|_| bench.exercise.is_none()));
        let with_cells = |clue: ClueName| (clue, clue.cells(&geometry));
        bench.clues = ClueName::all(&geometry).into_iter().map(with_cells).collect();
        bench
    }

    fn open(&mut self, query: &str) -> Result<(), String> {
        let voice = self.voice();
        let proof = ProofLink::from_query(query).map_err(|fault| bad_link(voice, &fault))?;
        let Ok(Some(link)) = Link::from_query(query) else { return Ok(()) };
        if matches!(&link, Link::Givens(givens) if givens.geometry().is_as_drawn()) {
            return Err(say!(
                voice,
                "Not all rules of this puzzle are known, so nothing can be proved in it.",
                "규칙을 다 알지 못하는 퍼즐에서는 증명할 수 없습니다."
            ));
        }
        let number = Link::parameter(query, "go").and_then(|number| number.parse().ok());
        let wants_game = proof.is_none() || Link::parameter(query, "from").is_some();
        match (wants_game.then(|| self.games.take_up(link.clone(), number, None)).flatten(), proof)
        {
            (Some(game), _) => self.open_game(game),
            (None, Some(proof)) => self.open_proof(proof, link, number)?,
            (None, None) => {
                return Err(say!(
                    voice,
                    "This browser has no game of that puzzle. Open it in the game, and come here from its menu.",
                    "이 브라우저에는 그 퍼즐의 게임이 없습니다. 게임에서 퍼즐을 연 다음 메뉴에서 들어오세요."
                ));
            }
        }
        Ok(())
    }

    fn open_proof(
        &mut self,
        proof: ProofLink,
        link: Link,
        number: Option<u32>,
    ) -> Result<(), String> {
        let (voice, ProofLink { setup, premises, mark, id }) = (self.voice(), proof);
        let position = setup.position().map_err(|_| {
            say!(
                voice,
                "Two digits of the link's position clash.",
                "링크의 판에 서로 겹치는 숫자가 있습니다."
            )
        })?;
        self.game =
            self.games.take_up(id.map_or(link, Link::Numbered), number, Some(&setup.givens));
        self.id = id;
        let asked = mark.filter(|&mark| position.is_candidate(mark));
        self.draft = match premises.is_empty() && premises.links.is_none() {
            true => Draft { asked, ..Draft::blank(position) },
            false => Draft { position, premises, asked },
        };
        Ok(())
    }

    /// The position that a saved game has now.
    fn open_game(&mut self, game: TakenUp) {
        let voice = self.voice();
        if game.has_mistakes {
            self.tell(say!(
                voice,
                "Your game has a wrong digit, or notes that lack a right one. That is left out here.",
                "게임에 틀린 숫자나 정답이 빠진 메모가 있습니다. 여기서는 그 실수를 빼고 보여 줍니다."
            ));
        }
        (self.draft, self.game) = (Draft::blank(game.position.clone()), Some(game));
    }
}
