//! A typed chain, as the proof.

use hanbeon_present::{BadChain, say};
use hanbeon_sudoku::proving::{Claim, Premises};

use super::state::{Notice, Workbench};

impl Workbench {
    pub(super) fn read_chain(&mut self, text: &str) {
        let (truths, links) = match self.voice().read_chain(&self.draft.position, text) {
            Ok(chain) if chain.truths.is_empty() => {
                let voice = self.voice();
                return self.judge_chain(say!(
                    voice,
                    "That link holds, but a chain needs a strong link (=) to prove anything.",
                    "연결은 성립하지만, 강한 연결(=)이 없으면 아무것도 증명하지 못합니다."
                ));
            }
            Ok(chain) => {
                let voice = self.voice();
                self.judge_chain(say!(
                    voice,
                    "Every link of the chain holds.",
                    "체인의 모든 연결이 성립합니다."
                ));
                let placed = chain.placements.into_iter().map(Claim::Place);
                self.stated =
                    placed.chain(chain.eliminations.into_iter().map(Claim::Eliminate)).collect();
                // A chain does not say through which links its ends reach what they remove.
                (chain.truths, None)
            }
            Err(bad) => {
                let BadChain { message: text, range, ends, witnesses, so_far, .. } = *bad;
                let marks = [ends, witnesses].concat();
                self.notice = Some(Notice { text, is_of_chain: true, marks, typed: Some(range) });
                (so_far.truths, Some(so_far.links))
            }
        };
        let premises = Premises { truths, links, ..Premises::default() };
        if !premises.is_empty() {
            self.edit(|draft| (draft.premises, draft.asked) = (premises, None));
        }
        if self.question().is_none() {
            self.check_stated();
        }
    }

    /// Names the first conclusion of a typed chain that does not follow.
    pub(super) fn check_stated(&mut self) {
        let ([placements, eliminations], voice) = (self.conclusions(), self.voice());
        let is_unproved = |claim: &Claim| match claim {
            Claim::Place(mark) => !placements.contains(mark),
            Claim::Eliminate(mark) => !eliminations.contains(mark),
        };
        let Some(claim) = std::mem::take(&mut self.stated).into_iter().find(is_unproved) else {
            return;
        };
        let mark = voice.mark(self.geometry(), claim.mark());
        self.judge_chain(match claim {
            Claim::Place(_) => say!(
                voice,
                "Every link of the chain holds, but it does not place the {mark}.",
                "체인의 연결은 모두 성립하지만 {mark}[을/를] 확정하지는 못합니다."
            ),
            Claim::Eliminate(_) => say!(
                voice,
                "Every link of the chain holds, but it does not remove the {mark}.",
                "체인의 연결은 모두 성립하지만 {mark}[을/를] 지우지는 못합니다."
            ),
        });
        if let Claim::Eliminate(mark) = claim {
            self.draft.asked = Some(mark).filter(|&mark| self.draft.position.is_candidate(mark));
        }
    }

    fn judge_chain(&mut self, text: String) {
        self.notice = Some(Notice { text, is_of_chain: true, ..Notice::default() });
    }
}
