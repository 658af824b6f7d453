//! What to do next, in few enough words to stand between the board and the picker of a phone.

use std::cmp::Reverse;

use hanbeon_present::say;
use hanbeon_sudoku::{Mark, Unit};

use crate::session::Workbench;

impl Workbench {
    /// The task that a lesson has set, if one has.
    fn task(&self) -> Option<String> {
        let (voice, exercise) = (self.voice(), self.exercise.as_ref()?);
        let (name, truths) = (voice.technique(exercise.technique), exercise.truths.len());
        Some(say!(
            voice,
            "Prove the {name}: hold its yellow marks in {truths} truths, then add links until the ringed candidate falls.",
            "{name} 증명하기: 노란 마크를 트루스 {truths}개에 담고, 동그라미 친 후보가 지워질 때까지 링크를 더하세요."
        ))
    }

    pub(super) fn advice(&self) -> String {
        let (voice, report, premises) = (self.voice(), &self.report, &self.draft.premises);
        let named = |truth| premises.truths.contains(truth);
        let is_under_way = self.exercise.as_ref().is_some_and(|it| !it.truths.iter().all(named));
        let stays = self.counterexample();
        if let Some(task) = self.task().filter(|_| {
            premises.is_empty() || is_under_way && stays.is_some() && !report.lacks_links
        }) {
            task
        } else if premises.is_empty() {
            say!(
                voice,
                "Tap a candidate, and pick one of its units as a truth.",
                "후보를 누르고, 그 후보가 속한 유닛 하나를 트루스로 고르세요."
            )
        } else if report.fault.is_some() || report.undecided > 0 {
            String::new()
        } else if let Some(clash) =
            stays.as_ref().filter(|_| report.lacks_links).and_then(|it| self.clash(it))
        {
            let unit = voice.unit(self.geometry(), clash);
            say!(
                voice,
                "Two green marks both claim {unit}. Tap one of them, and make that a link.",
                "초록색 마크 둘이 {unit}[을/를] 함께 씁니다. 그중 하나를 누르고 이 유닛을 링크로 고르세요."
            )
        } else if stays.is_some() {
            say!(
                voice,
                "The green marks show how the ringed candidate can stay. That takes another truth to rule out.",
                "초록색 마크처럼 고르면 동그라미 친 후보가 살아남습니다. 지우려면 트루스가 더 필요합니다."
            )
        } else if !report.findings.is_empty() {
            say!(
                voice,
                "That is a proof. See it in another view, or apply it.",
                "증명이 되었습니다. 다른 보기로 살펴보거나 적용해 보세요."
            )
        } else if report.lacks_links {
            say!(
                voice,
                "These truths are enough. Now add links, beginning at the hollow marks.",
                "트루스는 충분합니다. 속이 빈 마크부터 링크로 이어 보세요."
            )
        } else {
            say!(
                voice,
                "Nothing follows from these truths, whatever the links. Add another.",
                "이 트루스만으로는 어떤 링크를 써도 결론이 나오지 않습니다. 트루스를 더하세요."
            )
        }
    }

    /// A unit with two marks of a counterexample. Of several, the one that holds most of the truths.
    fn clash(&self, (asked, choice): &(Mark, Vec<Mark>)) -> Option<Unit> {
        let (position, taken) = (&self.draft.position, [&[*asked], &choice[..]].concat());
        let met = self.draft.premises.to_meet(self.geometry());
        let met = Vec::from_iter(met.into_iter().flat_map(|unit| position.live_in(unit)));
        let count = |unit, among: &[Mark]| {
            position.live_in(unit).iter().filter(|it| among.contains(it)).count()
        };
        let clashes =
            position.units_through(&taken).into_iter().filter(|&unit| count(unit, &taken) > 1);
        clashes.min_by_key(|&unit| Reverse(count(unit, &met)))
    }
}
